version: 1
id: p2h3qpnp
game: schafkopf
kind: rule
themes: [trump-order]
difficulty: easy
rating: 580
question:
  ask: who-takes-it
  contract: sauspiel-E
  hands:
  - GA G9 SK GU HK E9 SO S7
  - GZ GK HO EK S8 H7 H9 EU
  - EA EZ E8 G7 SU G8 H8 GO
  - SZ EO HA HU HZ S9 SA E7
  declarer: 3
  play: E9 EK EA E7 GO HA HK H7 SU EO GU H9
  seat: 0
  traps: [unter-above-ober]
