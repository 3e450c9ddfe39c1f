version: 1
id: pajbpjyt
game: schafkopf
kind: open
themes: [escaping-schneider, ducking]
difficulty: easy
rating: 800
question:
  ask: open-ending
  contract: sauspiel-E
  hands:
  - GU E8 S9 SO G9 HA HZ S7
  - HK EU G8 GA HU EZ SK E7
  - H7 GZ SZ EA GK G7 EO SU
  - SA S8 H8 HO GO E9 H9 EK
  declarer: 3
  play: E8 E7 EA EK EO H8 GU HK SU HO HZ HU GO HA EU H7 SA S7 SK SZ E9
  target: 91
  nudge:
    en: >-
      Sepp can take this trick. Which suit will he lead next, and what would you like to do then?
    de: >-
      Diesen Stich kann Sepp machen. Welche Farbe bringt er danach, und was möchtest du dann tun?
  proof:
    lines:
    - SO EZ G7 S9 GA GK S8 G9 G8 GZ H9
    - G9 EZ G7 GA GZ H9 SO S9 G8 GK S8
    - G9 EZ G7 GA GZ H9 S9 S8 SO G8 GK
    - S9 EZ G7 G8 GZ H9 G9 S8 SO GA GK
idea:
  en: >-
    Throw {G9}. Sepp wins with {EZ} and has only {gras} to lead. You are now out of that suit and sit
    behind Xaver, so you can overtrump his {H9:bare} with {SO}.


    Trump now with {SO}, and you spend it on a trick that was Sepp’s anyway. Throw {S9}, and you must
    still follow to {gras}. Either way, Xaver’s little trump can take a trick.
  de: >-
    Wirf {G9:acc} ab. Sepp macht den Stich mit {EZ:dat} und kann nur {gras} bringen. Da bist du jetzt
    frei und sitzt hinter Xaver: Sticht er mit {H9:dat}, kommst du mit {SO:dat} drüber.


    Stichst du gleich, verbrauchst du {SO:acc} für einen Stich, der ohnehin Sepp gehört. Wirfst du {S9:acc}
    ab, musst du {gras} noch zugeben. Beide Male kann Xavers kleiner Trumpf einen Stich machen.
