version: 1
id: pedqf2mg
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: easy
rating: 900
question:
  ask: hidden-game
  hand: EA HU HZ EZ EU H7 SU HK
  seat: 2
  among: [announce solo-H, announce wenz]
  proof:
    good: {announce wenz: 100}
    poor: {announce solo-H: 40}
    lead: {rollouts: 62, solves: 95}
origin:
  hands:
  - S8 HA EK E7 GK H8 GA HO
  - EO G9 SZ E9 SK H9 E8 SA
  - EA HU HZ EZ EU H7 SU HK
  - S9 G8 G7 S7 GU SO GO GZ
