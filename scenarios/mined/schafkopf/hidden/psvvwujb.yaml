version: 1
id: psvvwujb
game: schafkopf
kind: hidden
themes: [winning-low]
difficulty: medium
rating: 1260
question:
  ask: hidden-card
  contract: solo-G
  hands:
  - HA E9 E8 SK HO HU HZ H7
  - SZ GA SO GO S7 EO G7 G8
  - EU EZ S9 EK E7 GZ HK EA
  - H8 SU GU GK S8 G9 H9 SA
  declarer: 1
  play: HA GA HK H8 EO EU G9 HU GO GZ SU HO SO S9 GU H7 S7 EA
  proof:
    good: {S8: 67}
    poor: {SA: 6}
    lead: {rollouts: 9, solves: 48}
