version: 1
id: pluk5mnq
game: schafkopf
kind: open
themes: [going-high]
difficulty: hard
rating: 1590
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HA S7 SK EU SU GA H7 G8
  - H8 E7 HO EZ S9 H9 EO G7
  - HK S8 GU SA EK E9 GZ GK
  - E8 EA HU G9 HZ SO SZ GO
  declarer: 1
  play: EU H8 HK SO G9 GA G7 GK SU EO GU HU H9 S8
  target: 61
  proof:
    lines:
    - GO H7 HZ HA HO E9 S9 SA SZ S7 GZ EA G8 E7 EK E8 SK EZ
    - GO H7 HZ HA HO E9 S9 SA SZ S7 GZ E8 G8 E7 EK EA SK EZ
    - GO H7 EA HA EZ E9 S7 S9 SA SZ GZ E8 G8 E7 EK HZ SK HO
    - GO H7 E8 S7 EZ E9 E7 EK EA HA G8 S9 GZ SZ SA HZ SK HO
    - GO H7 SZ S7 S9 SA EK EA HA EZ G8 HO GZ E8 E7 E9 HZ SK
    - HZ HA G8 HO GZ GO EA H7 E7 E9 S7 S9 SA SZ EK E8 SK EZ
