version: 1
id: phb6wkik
game: schafkopf
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1240
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - HZ HA SO SU E9 EU G7 S8
  - S9 E8 S7 H8 G9 E7 SZ EK
  - EZ SA HO GO HU GZ EA H7
  - EO GU G8 SK GK H9 HK GA
  declarer: 0
  play: SU H8 H7 GU GA G7 G9 GZ G8 S8 S7 EZ GK E9 E7 HU
  target: 61
  nudge:
    en: >-
      In which suit must both opponents still follow, while Resi can trump?
    de: >-
      In welcher Farbe müssen Sepp und Xaver noch zugeben, während Resi stechen kann?
  proof:
    lines:
    - GO H9 HZ E8 HO HK HA EK SA SK SO S9 EU SZ EA EO
    - HO H9 HZ E8 GO HK HA EK SA SK SO S9 EU SZ EA EO
    - EA SK HA E8 HZ SZ HO EO H9 EU S9 GO SA HK SO EK
    - SA SK HA S9 SO E8 GO HK HO H9 HZ EK EA EO EU SZ
    - SA SK HA S9 SO E8 GO HK EA EO EU EK H9 HZ SZ HO
    - SA SK HA S9 SO E8 HO HK GO H9 HZ EK EA EO EU SZ
    - SA SK HA S9 SO E8 HO HK EA EO EU EK H9 HZ SZ GO
idea:
  en: >-
    Sepp’s {EO:bare} takes a trick anyway, but it must not get both your {EA:bare} and Xaver’s {SZ:bare}.
    Lead {SA}: both opponents must follow, and Resi can trump with {HA}. If you then win a round of trumps,
    you can lead {eichel} while Xaver must still follow.


    {GO} draws trumps too soon: in two rounds Xaver can throw both his {eichel:adj} cards. And if {EA}
    comes before {SA}, Sepp can throw {SK} and then trump {schellen}.
  de: >-
    Sepps {EO:bare} macht ohnehin einen Stich, nur dürfen {EA} und {SZ} nicht beide hinein. Spiel {SA:acc}:
    Sepp und Xaver müssen zugeben, und Resi kann mit {HA:dat} stechen. Machst du danach den Trumpfstich,
    kannst du {eichel} bringen, solange Xaver noch zugeben muss.


    {GO} zieht zu früh Trumpf: Nach zwei Runden kann Xaver in {eichel} frei sein. Und kommt {EA} vor {SA:dat},
    kann Sepp {SK:acc} abwerfen und danach {schellen} stechen.
