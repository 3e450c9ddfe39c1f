version: 1
id: force-of-habit
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
title:
  en: "Force of habit"
  de: "Macht der Gewohnheit"
story:
  en: >-
    You have sorted your cards as always and are rather pleased. Then Xaver announces his
    {gras:adj} Solo.
  de: >-
    Du hast deine Karten wie immer gesteckt und bist recht zufrieden. Da sagt Xaver ein
    {gras}-Solo an.
question:
  ask: trumps
  contract: solo-G
  declarer: 3
  cards: HO SU GK G7 EA HA HZ S9
  traps: [herz-is-always-trump]
  nudge:
    en: "A Solo changes one part of the trumps and leaves the other alone."
    de: "Ein Solo tauscht einen Teil der Trümpfe aus. Der andere bleibt, wie er ist."
idea:
  en: >-
    In this Solo, {gras:adj} cards take the place of {herz:adj} cards. {HA} and {HZ} are plain
    cards now, while {GK} and even {G7} have become trumps. {HO} and {SU} stay trumps, as in every
    Solo. Sort your hand again after each announcement.
  de: >-
    In diesem Solo tritt {gras} an die Stelle von {herz}. {HA} und {HZ} sind jetzt gewöhnliche
    Karten, dafür sind {GK} und sogar {G7} Trumpf. {HO} und {SU} bleiben Trumpf, wie in jedem
    Solo. Steck deine Karten nach der Ansage also neu.
origin:
  hands:
    - HO SU GK G7 EA HA HZ S9
    - GO GA G9 EZ E9 SA SZ S7
    - HU EK E7 HK H9 H8 H7 SK
    - EO SO EU GU GZ G8 E8 S8
  declarer: 3
