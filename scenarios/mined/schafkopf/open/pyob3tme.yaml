version: 1
id: pyob3tme
game: schafkopf
kind: open
themes: [which-lead]
difficulty: hard
rating: 1420
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - H7 HZ GA GU H9 S9 SO SA
  - E7 G9 EO GO G8 HU EU S8
  - H8 HA GZ HK G7 HO GK E8
  - EK EA E9 SU SK SZ EZ S7
  declarer: 1
  kontras: [0]
  play: GA G8 G7 SU E9 HZ E7 E8 SA S8 HA S7
  target: 61
  proof:
    lines:
    - HO EZ H7 GO HU HK EK SO H9 EU H8 EA EO GK SZ GU G9 GZ SK S9
    - HK EZ SO GO EO H8 EA H7 HU HO EK GU GZ SK S9 G9 GK SZ H9 EU
    - H8 SK SO HU S9 G9 HK SZ GK EZ H7 EU EO HO EA H9 GO GZ EK GU
    - GZ EK GU G9 S9 HU HO SK GK EZ H7 EU EO H8 EA H9 GO HK SZ SO
    - GZ EK GU G9 S9 HU HK SZ EO HO EA H7 EU H8 SK SO H9 GO GK EZ
    - GZ EK GU G9 S9 HU HK SZ EO H8 EA H7 EU HO SK SO GK EZ H9 GO
    - GZ EK GU G9 S9 HU H8 SZ EO HO EA H7 GO HK EZ H9 EU GK SK SO
    - GZ EK GU G9 S9 HU GK SZ EO HO EA H7 GO HK EZ H9 EU H8 SK SO
    - GZ EK GU G9 S9 HU GK SZ EO HO EA H7 GO H8 EZ H9 EU HK SK SO
    - GZ EK GU G9 S9 HU GK SZ EO HK EA H7 GO HO EZ H9 EU H8 SK SO
    - GZ EK GU G9 S9 HU GK SZ EO HK EA H7 GO H8 EZ H9 EU HO SK SO
    - GZ EK GU G9 S9 HU GK SZ EO H8 EA H7 GO HO EZ H9 EU HK SK SO
    - GK EK GU G9 S9 HU GZ SZ EO H8 EA H7 GO HO EZ H9 EU HK SK SO
