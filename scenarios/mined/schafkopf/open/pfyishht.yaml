version: 1
id: pfyishht
game: schafkopf
kind: open
themes: [escaping-schneider, what-to-keep]
difficulty: medium
rating: 1080
question:
  ask: open-ending
  contract: solo-E
  hands:
  - E8 SZ HK GA HA GU GZ EA
  - G7 G8 E9 SO SU H7 S8 H9
  - HZ S9 H8 GK GO HU SK G9
  - E7 EO HO EZ S7 EK EU SA
  declarer: 3
  play: GA G7 G9 EZ EO E8 E9 HU EU EA SO GO GK E7 GZ G8 HO GU SU
  target: 91
  nudge:
    en: >-
      Sepp still has to play {S7}. How does your side make sure of beating it?
    de: >-
      Sepp muss noch {S7:acc} spielen. Wie kommt deine Partei da sicher drüber?
  proof:
    lines:
    - HZ S7 SZ S8 SK HA H7 H8 EK SA HK H9 S9
    - HZ S7 SZ S8 S9 HA H7 H8 EK SA HK H9 SK
    - H8 S7 SZ S8 SK HA H7 HZ EK SA HK H9 S9
    - H8 S7 SZ S8 S9 HA H7 HZ EK SA HK H9 SK
    - SK SA SZ S8 S9 S7 HK H7 H8 EK HA H9 HZ
    - S9 SA SZ S8 SK S7 HK H7 H8 EK HA H9 HZ
idea:
  en: >-
    Throw {HZ} or {H8}, and keep both your {schellen:adj} cards. Your side’s only chance is to beat Sepp’s
    {S7:bare}. If he leads it first, Resi wins with {SZ} and you add the {king}. If he leads {SA} first,
    her {ten} falls, but you follow low and win with the {king} later.


    Throw {S9}, and {SK} is left alone. {SA} can catch it along with the {ten}, and then {S7} wins.
  de: >-
    Wirf {HZ:acc} oder {H8:acc} ab und behalte beide Karten in {schellen}. Einen Stich bekommt ihr nur
    noch auf {S7:acc} von Sepp. Bringt er sie zuerst, übernimmt Resi mit {SZ:dat}, und du schmierst den
    {king}. Bringt er zuerst {SA:acc}, fällt Resis {ten}, aber du bleibst klein, und dein {king} macht
    später den Stich.


    Wirfst du {S9:acc} ab, steht {SK} allein. {SA} kann ihn samt der {ten} fangen, und dann geht {S7}
    durch.
