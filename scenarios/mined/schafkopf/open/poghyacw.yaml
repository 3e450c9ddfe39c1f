version: 1
id: poghyacw
game: schafkopf
kind: open
themes: [going-high]
difficulty: medium
rating: 1100
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - SU GK HO H7 GA E7 E9 GU
  - SZ S9 EK GZ H8 G7 HU SO
  - SK HZ S8 EA EZ HK G9 SA
  - S7 EO GO H9 G8 HA E8 EU
  declarer: 0
  kontras: [3]
  play: SU H8 HK EU E8 E7 EK EA HZ GO H7 HU EO GU SO G9 G8
  target: 61
  nudge:
    en: >-
      Xaver still has two trumps. Who should lead later, so that you play after him?
    de: >-
      Xaver hat noch zwei Trümpfe. Wer sollte später ausspielen, damit du hinter ihm sitzt?
  proof:
    lines:
    - GA G7 EZ HO S9 S8 H9 E9 GZ SK S7 GK SZ SA HA
    - GA G7 EZ E9 SZ S8 HA H9 HO S9 SA GK GZ SK S7
    - GA G7 EZ GK GZ S8 S7 S9 SA HA HO E9 SZ SK H9
    - GA G7 EZ GK GZ S8 S7 S9 SA HA E9 H9 HO SZ SK
    - GK GZ S8 G7 SK S7 GA E9 SZ EZ HA H9 HO S9 SA
idea:
  en: >-
    Take the trick with {GA}, and Resi can smear {EZ}. Then you can give up the lead with {GK}. If Xaver
    trumps it, your side can take the rest. If Sepp wins it, he must lead {schellen}, so you play after
    Xaver and can overtrump {HA}.


    With {GK} first, Sepp can win now and put you on lead with another {gras:adj} card. You must then
    play before Xaver, and he can make a trick with {HA}.
  de: >-
    Nimm den Stich mit {GA:dat}, dann kann Resi {EZ:acc} schmieren. Danach kannst du mit {GK:dat} das
    Ausspiel abgeben. Sticht Xaver, könnt ihr den Rest machen. Macht Sepp den Stich, muss er {schellen}
    bringen, du sitzt hinter Xaver und kannst {HA:acc} überstechen.


    Spielst du zuerst {GK:acc}, kann Sepp übernehmen und dich mit {gras} ans Ausspiel bringen. Dann musst
    du vor Xaver spielen, und er kann mit {HA:dat} einen Stich machen.
