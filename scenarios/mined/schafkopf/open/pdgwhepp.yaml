version: 1
id: pdgwhepp
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: solo-G
  hands:
  - GZ E8 SZ S8 SA G9 S9 H7
  - HU SK EZ G7 EA H9 HK S7
  - GA E7 GK H8 GU E9 EK HA
  - SO G8 SU HZ EO HO GO EU
  declarer: 3
  play: SA S7 GA SU EO G9 G7 GK GO GZ HU GU HO
  target: 91
  proof:
    lines:
    - E8 H9 H8 HZ H7 HK HA E7 G8 S8 EZ SO S9 SK E9 EU SZ EA EK
    - H7 H9 H8 HZ E8 HK HA E7 G8 S8 EZ SO S9 SK E9 EU SZ EA EK
    - H7 H9 H8 HZ SZ HK HA E7 G8 E8 EZ SO S8 SK E9 EU S9 EA EK
    - H7 H9 H8 HZ S9 HK HA E7 G8 E8 EZ SO S8 SK E9 EU SZ EA EK
    - H7 H9 H8 HZ S8 HK HA E7 G8 E8 EZ SO S9 SK E9 EU SZ EA EK
    - SZ H9 H8 HZ H7 HK HA E7 G8 E8 EZ SO S8 SK E9 EU S9 EA EK
    - S9 H9 H8 HZ H7 HK HA E7 G8 E8 EZ SO S8 SK E9 EU SZ EA EK
    - S8 H9 H8 HZ H7 HK HA E7 G8 E8 EZ SO S9 SK E9 EU SZ EA EK
