version: 1
id: pkwsslck
game: schafkopf
kind: hidden
themes: [choosing-the-game]
difficulty: easy
rating: 900
question:
  ask: hidden-game
  hand: GU HU EU H8 EA EZ GA G7
  seat: 3
  among: [announce solo-E, announce wenz]
  proof:
    good: {announce wenz: 100}
    poor: {announce solo-E: 22}
    lead: {rollouts: 101, solves: 90}
origin:
  hands:
  - HA EK S7 SO E7 S9 SK EO
  - GZ HZ SZ HO H7 E8 SU SA
  - GK G8 H9 E9 S8 G9 GO HK
  - GU HU EU H8 EA EZ GA G7
