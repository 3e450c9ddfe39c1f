version: 1
id: a-flying-start
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: medium
title:
  en: "A flying start"
  de: "Ein Auftakt nach Maß"
story:
  en: >-
    Your Wenz looks unbeatable. Xaver leads {SA}, and you can already see those 11 points in your
    pile.
  de: >-
    Dein Wenz sieht unschlagbar aus. Xaver spielt {SA:acc} aus, und du siehst die 11 Augen schon
    bei dir liegen.
question:
  ask: play
  contract: wenz
  hands:
    - HU EO GO G7 SA SZ S9 S8
    - EU GU SU EA EZ GA GZ SO
    - E9 E8 E7 HA HK HO H9 S7
    - EK GK G9 G8 HZ H8 H7 SK
  declarer: 1
  play: SA
  traps: [ober-is-always-trump]
  nudge:
    en: "Two of your cards show {schellen}. What is each of them in a Wenz?"
    de: "Zwei deiner Karten zeigen {schellen}. Was ist jede davon im Wenz?"
idea:
  en: >-
    In a Sauspiel you would be free to trump. In a Wenz {SO} is a plain {schellen:adj} card, so
    you must follow with it and lose the trick. Before you bid a Wenz, count a lone {ober} as a
    loser.
  de: >-
    Im Sauspiel dürftest du stechen. Im Wenz aber ist {SO} eine gewöhnliche {schellen}-Karte: Du
    musst {SO:pron,acc} zugeben, und der Stich ist weg. Rechne vor einem Wenz also damit, dass
    einzelne {ober:pl} einen Stich kosten.
