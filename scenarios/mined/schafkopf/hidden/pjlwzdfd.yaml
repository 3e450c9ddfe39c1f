version: 1
id: pjlwzdfd
game: schafkopf
kind: hidden
themes: [keeping-trumps]
difficulty: hard
rating: 1420
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - E9 HZ H8 GZ GA E7 SU H9
  - S7 SZ G8 HO E8 SO HK HA
  - GK GU EZ SK EA G9 SA S9
  - H7 GO EU EO EK HU S8 G7
  declarer: 3
  play: E7 E8 EA EK GU H7 HZ SO G8 GK G7 GA GZ S7 G9 HU EO H8 HK SA
  proof:
    good: {S8: 93}
    poor: {EU: 66, GO: 66}
    lead: {rollouts: 26, solves: 20}
