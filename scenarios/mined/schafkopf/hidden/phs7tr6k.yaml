version: 1
id: phs7tr6k
game: schafkopf
kind: hidden
themes: [taking-the-trick]
difficulty: medium
rating: 1360
question:
  ask: hidden-card
  contract: solo-E
  hands:
  - GZ G7 H9 SZ H8 GO GU S8
  - EZ S9 HK HZ G9 EK GA EA
  - EO HA HO SA SO E7 H7 E8
  - GK G8 EU S7 E9 SK SU HU
  declarer: 2
  play: H8 HZ HA E9 G8 GZ G9 E7 EO SU GU EK HO HU GO EA G7 GA
  nudge:
    en: >-
      Two trumps are still out. What could you do about them if you had the lead?
    de: >-
      Zwei Trümpfe sind noch draußen. Was könntest du gegen sie tun, wenn du am Ausspiel wärst?
  proof:
    good: {E8: 81}
    poor: {H7: 53, SO: 3, SA: 0}
    lead: {rollouts: 30, solves: 37}
idea:
  en: >-
    Trump {GA} with {E8}. If Sepp cannot overtrump, you have its 11 points and the lead. Then {SO}, the
    highest trump, can draw {EU} and {EZ} together if they are in different hands, and {SA} is safe.


    Throwing {H7} gives up those points and the lead. The others can keep both trumps and may trump {SA}.
  de: >-
    Stich {GA:acc} mit {E8:dat}. Kann Sepp nicht überstechen, hast du die 11 Augen und das Ausspiel. Dann
    kann {SO}, der höchste Trumpf, {EU:acc} und {EZ:acc} auf einmal ziehen, falls sie verteilt sitzen,
    und {SA} ist sicher.


    Wirfst du {H7:acc} ab, sind diese Augen weg und du kommst nicht ans Ausspiel. Die anderen können beide
    Trümpfe behalten und stechen vielleicht {SA:acc}.
