version: 1
id: pvmonkmc
game: sheepshead
kind: open
themes: [letting-a-friend-trump]
difficulty: medium
rating: 1050
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AH
  hands:
  - QC 7S 10S QD KC 8C
  - JS 9H AH QH 9S 8S
  - KD 7C AD 10D 10H 9C
  - QS 8H AC 8D JH AS
  - 10C JC KS 7H 9D KH
  blind: 7D JD
  declarer: 3
  bury: AC AS
  play: 8C JS 7C 7D 10C QH AD 8D 9D QC KC 8S 9C JD JC
  target: 61
  nudge:
    en: >-
      Xaver would like to trump {AH}. What has to happen first?
    de: >-
      Xaver würde gern {AH:acc} stechen. Was muss vorher passieren?
  proof:
    lines:
    - KS 7S 9S 10H JH QS KH QD 9H KD 8H 7H 10S AH 10D
    - KS 7S 9S 10H JH QS 7H QD 9H KD 8H KH 10S AH 10D
    - KH QD AH 10H 8H 7S 9S 10D JH KS QS 7H 10S 9H KD
    - 7H QD AH 10H 8H 7S 9S 10D JH KS QS KH 10S 9H KD
idea:
  en: >-
    Lead {KS}, so that Xaver can throw {10H}, his only {herz:adj}. Vroni must trump, since she may not
    discard her last card of the called suit. With one trump left she cannot draw both of Xaver’s, and
    he can trump {AH} with {10D}.


    After {7H}, Sepp trumps the {ace}, but Xaver must follow. Vroni keeps both trumps, and they catch
    both of his.
  de: >-
    Spiel {KS:acc} aus, damit Xaver sein einziges {herz} abwerfen kann, {10H:acc}. Vroni muss stechen,
    denn ihre letzte Karte der gerufenen Farbe darf sie nicht abwerfen. Mit nur noch einem Trumpf kann
    sie Xaver nicht beide ziehen, und er kann {AH:acc} mit {10D:dat} stechen.


    Nach {7H:dat} sticht zwar Sepp, aber Xaver muss zugeben. Vroni behält beide Trümpfe und fängt damit
    seine beiden.
