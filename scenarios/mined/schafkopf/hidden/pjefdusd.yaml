version: 1
id: pjefdusd
game: schafkopf
kind: hidden
themes: [overtaking-a-friend]
difficulty: medium
rating: 1050
question:
  ask: hidden-card
  contract: sauspiel-E
  hands:
  - S9 G9 HZ G8 GU GZ E8 GO
  - G7 EZ HO E9 HA H7 E7 HU
  - EO S8 SZ HK EK SK H8 SO
  - GA S7 EU EA H9 GK SA SU
  declarer: 2
  play: E8 E7 EK EA EU HZ H7 HK SU GU HU SO EO H9 GO HO S8
  proof:
    good: {SA: 99}
    poor: {S7: 90}
    lead: {rollouts: 18, solves: 28}
