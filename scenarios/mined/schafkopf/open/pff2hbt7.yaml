version: 1
id: pff2hbt7
game: schafkopf
kind: open
themes: [escaping-schneider, going-high]
difficulty: easy
rating: 920
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - SZ H7 EK G7 S8 EZ HK SU
  - S7 H9 EO GO SK GA G8 E9
  - EA GU S9 H8 GK SA HZ G9
  - SO GZ E7 HO E8 HU HA EU
  declarer: 3
  play: G7 GA G9 GZ EO H8 HA H7 GO GU HU HK H9 HZ EU SU E7
  target: 91
  proof:
    lines:
    - EZ E9 EA GK E8 EK G8 SA SO S8 SK HO SZ S7 S9
    - EZ E9 EA GK E8 SZ G8 SA SO S8 SK HO EK S7 S9
    - EZ E9 EA GK E8 S8 G8 SA SO SZ SK HO EK S7 S9
    - EK E9 EA SA SO S8 SK E8 EZ S7 GK SZ G8 S9 HO
