version: 1
id: ppfyv4jv
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1370
question:
  ask: open-ending
  contract: sauspiel-G
  hands:
  - HZ E9 HO GU SA H7 SK EK
  - H8 EZ E7 G9 H9 HK GA GK
  - SZ HA E8 EO S8 HU EA GZ
  - GO EU SU G8 S9 S7 G7 SO
  declarer: 3
  play: SA HK S8 S7 H9 HU EU HO E9 EZ EA SU
  target: 61
  proof:
    lines:
    - GO H7 H8 HA S9 SK E7 SZ GZ G7 HZ GA GU GK EO SO E8 G8 EK G9
    - SO H7 H8 HA S9 SK E7 SZ GZ G7 HZ GA GU GK EO GO E8 G8 EK G9
    - G8 HZ GA GZ H7 H8 HA SO G7 GU G9 SZ SK E7 E8 S9 EK GK EO GO
    - G7 HZ GA GZ H7 H8 HA SO G8 GU G9 SZ SK E7 E8 S9 EK GK EO GO
    - S9 SK H8 SZ E7 E8 GO EK G7 HZ GA GZ H7 GK EO SO HA G8 GU G9
    - S9 SK H8 SZ E7 E8 SO EK G7 HZ GA GZ H7 GK EO GO HA G8 GU G9
    - S9 SK H8 SZ E7 E8 G8 EK H7 GK EO SO GZ G7 HZ GA GU G9 HA GO
    - S9 SK H8 SZ E7 E8 G7 EK H7 GK EO SO GZ G8 HZ GA GU G9 HA GO
idea:
  en: >-
    Lead {S9} while Resi still has a trump. She is out of {schellen}, and both opponents must follow,
    Xaver with {SZ}. So her little {H8:bare} takes 14 points.


    After {G8}, Sepp trumps {GA} and leads a trump, which draws Resi’s only one. With {GO} you draw it
    yourself. Either way she can no longer trump {schellen}, and {SZ} goes to the other side.
  de: >-
    Spiel {S9:acc} aus, solange Resi noch Trumpf hat. Sie ist in {schellen} frei, und beide Gegenspieler
    müssen zugeben, Xaver {SZ:acc}. So holt {H8} 14 Augen.


    Nach {G8:dat} sticht Sepp {GA:acc} und zieht Resi ihren einzigen Trumpf. Mit {GO:dat} ziehst du ihn
    ihr selbst. Beide Male kann sie {schellen} nicht mehr stechen, und {SZ} geht an die andere Partei.
