version: 1
id: popvoatw
game: schafkopf
kind: open
themes: [escaping-schneider, which-lead]
difficulty: medium
rating: 1130
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HA HU SK H9 S8 E7 HK GK
  - HZ EK SA G9 GA HO G8 H8
  - GO GZ SO H7 S7 EU E9 EA
  - EZ S9 SZ G7 SU EO GU E8
  declarer: 2
  play: GK GA GZ G7 HO H7 SU H9 H8 EU GU HK GO EO HA HZ
  target: 91
  nudge:
    en: >-
      One trick is enough. How can you make Xaver lead to one of your high cards?
    de: >-
      Ein Stich reicht. Wie zwingst du Xaver, dir eine deiner hohen Karten anzuspielen?
  proof:
    lines:
    - EZ E7 EK EA SO E8 HU G8 E9 S9 S8 G9 S7 SZ SK SA
    - E8 E7 EK EA SO S9 HU G8 S7 SZ S8 SA G9 E9 EZ SK
    - SZ S8 SA S7 EK EA EZ E7 SO E8 HU G8 E9 S9 SK G9
    - SZ S8 SA S7 EK EA E8 E7 SO EZ HU G8 E9 S9 SK G9
    - SZ S8 SA S7 EK EA E8 E7 SO S9 HU G8 E9 EZ SK G9
    - S9 S8 SA S7 EK EA EZ E7 SO E8 HU G8 E9 SZ SK G9
    - S9 S8 SA S7 EK EA E8 E7 SO EZ HU G8 E9 SZ SK G9
    - S9 S8 SA S7 EK EA E8 E7 SO SZ HU G8 E9 EZ SK G9
idea:
  en: >-
    Lead {SZ} or {S9}. That takes away Xaver’s only {schellen:adj} card, his way of putting Resi on lead.
    You can keep {E8} to play under {EA}. Once Xaver is on lead, he cannot avoid giving your side a trick,
    since {E9} loses to {EZ}.


    {EZ} now simply falls to {EA}. After {E8}, Xaver can win, draw Sepp’s trump and put Resi on lead.
    Then {EZ} never gets its trick.
  de: >-
    Spiel {SZ:acc} oder {S9:acc} aus. Damit ist Xavers einzige Karte in {schellen} weg, mit der er Resi
    ans Spiel bringen könnte. {E8:acc} kannst du unter {EA:acc} geben. Ist Xaver am Spiel, muss er euch
    einen Stich lassen, denn {EZ} steht über {E9:dat}.


    Spielst du {EZ:acc} gleich, nimmt Xaver {EA:acc}. Nach {E8:dat} kann er den Stich machen, Sepps Trumpf
    ziehen und Resi ans Spiel bringen. Dann kommt {EZ} nie zum Stich.
