version: 1
id: one-word
game: schafkopf
kind: deduce
themes: [calling-a-sow]
difficulty: medium
title:
  en: "One word"
  de: "Ein einziges Wort"
story:
  en: >-
    Sepp calls {GA} and leads a trump. “Kontra!” says Xaver. Nobody has played a {gras:adj} card
    yet.
  de: >-
    Sepp ruft {GA:acc} und spielt Trumpf aus. „Kontra!“, sagt Xaver. Noch ist keine {gras}-Karte
    gefallen.
question:
  ask: partner
  contract: sauspiel-G
  hands:
    - GO EU HU H9 H7 EK GZ SA
    - SO HK E7 GA G9 G7 SZ S8
    - EO HO GU HA HZ EA E8 S9
    - SU H8 EZ E9 GK G8 SK S7
  declarer: 0
  kontras: [2]
  play: EU
  seat: 3
  traps: [only-the-sow-shows-the-partner, partner-sits-opposite]
  nudge:
    en: "Who is allowed to say Kontra? And what do your own cards tell you?"
    de: "Wer darf überhaupt Kontra sagen? Und was verraten dir deine eigenen Karten?"
idea:
  en: >-
    Only a defender may say Kontra, so Xaver does not have {GA}. Sepp cannot call his own card,
    and you do not have it either. That leaves Resi. One word has shown you both sides, before you
    have played a card.
  de: >-
    Kontra darf nur ein Gegenspieler sagen, also hat Xaver {GA:acc} nicht. Sepp kann keine eigene
    Karte rufen, und du hast {GA:pron,acc} auch nicht. Bleibt Resi. Ein Wort hat dir beide
    Parteien verraten, bevor du eine Karte gespielt hast.
