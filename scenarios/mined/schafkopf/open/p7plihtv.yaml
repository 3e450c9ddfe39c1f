version: 1
id: p7plihtv
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: hard
rating: 1550
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SA EO H7 GK SK GU GA HO
  - HA G8 E8 S9 E9 G9 HK GZ
  - S7 E7 SO H8 SZ GO H9 EZ
  - EU G7 EK HU S8 HZ SU EA
  declarer: 2
  kontras: [0]
  play: GA G8 H8 G7 SO SU HO HA SA S9 S7 S8
  target: 61
  proof:
    lines:
    - EO HK H9 HU GK G9 SZ HZ EA GU E8 E7 SK E9 EZ EU EK H7 GZ GO
    - GU HK GO HZ SZ EK SK E8 E7 EA H7 E9 GK G9 EZ HU EU EO GZ H9
    - H7 HK GO HZ SZ EK SK E8 E7 EA GK E9 EU EO GZ H9 GU G9 EZ HU
    - GK G9 EZ HZ EA GU E8 E7 SK E9 SZ EK GO HU H7 HK H9 EU EO GZ
    - SK HK SZ HZ EA EO E8 E7 GK G9 H9 EK EZ EU H7 E9 HU GU GZ GO
    - SK HK SZ HZ EA GU E8 E7 EO GZ H9 HU GK G9 EZ EU EK H7 E9 GO
    - SK HK SZ HZ EA GU E8 E7 H7 E9 H9 HU EK EO GZ EZ GK G9 GO EU
    - SK HK SZ HZ EA GU E8 E7 GK G9 EZ HU EK H7 E9 GO H9 EU EO GZ
    - SK HK SZ HZ EA H7 E8 E7 EO GZ H9 HU GK G9 EZ EU EK GU E9 GO
    - SK HK SZ HZ EA H7 E8 E7 GU E9 H9 EU EK EO GZ EZ GK G9 GO HU
    - SK HK SZ HZ EA H7 E8 E7 GU E9 H9 EU EK GK G9 EZ GO HU EO GZ
    - SK HK SZ HZ EA H7 E8 E7 GK G9 EZ HU EK GU E9 GO H9 EU EO GZ
    - SK HK SZ HZ EA GK E8 EZ EU H7 E9 GO E7 EK GU GZ EO G9 H9 HU
