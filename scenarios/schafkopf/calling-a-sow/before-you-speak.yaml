version: 1
id: before-you-speak
game: schafkopf
kind: rule
themes: [calling-a-sow]
difficulty: medium
title:
  en: "Before you speak"
  de: "Erst schauen, dann reden"
story:
  en: >-
    Five trumps, the top two among them, and two {ace:pl}. “I want to play” is on the tip of your
    tongue.
  de: >-
    Fünf Trümpfe, darunter die zwei höchsten, und zwei {ace:pl}. „Ich möchte spielen“ liegt dir
    schon auf der Zunge.
question:
  ask: callable-sows
  hand: EO GO HU SU HK EA E7 GA
  traps: [trump-counts-for-the-call, own-sow-can-be-called]
  nudge:
    en: "Test {eichel}, {gras} and {schellen} one at a time."
    de: "Prüf {eichel}, {gras} und {schellen} der Reihe nach."
idea:
  en: >-
    You hold {EA} and {GA} yourself, and {SU} is a trump, not a {schellen:adj} card. You can call
    nothing: you are *gesperrt*, locked out. Check this before you speak, because “I want to play”
    binds you, and you would have to play alone.
  de: >-
    {EA:acc} und {GA:acc} hast du selbst, und {SU} ist Trumpf, keine {schellen}-Karte. Du kannst
    nichts rufen: Du bist *gesperrt*. Prüf das, bevor du den Mund aufmachst, denn „Ich möchte
    spielen“ gilt, und du müsstest allein spielen.
origin:
  hands:
    - EO GO HU SU HK EA E7 GA
    - GU H8 EZ G9 G8 G7 SZ S8
    - HA H9 E9 E8 GK SA SK S7
    - HO SO EU HZ H7 EK GZ S9
