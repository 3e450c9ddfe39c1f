version: 1
id: pha5ngi6
game: sheepshead
kind: open
themes: [forcing]
difficulty: hard
rating: 1800
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - KD 10D JH AD 7D 8D
  - 7S 8C AC QD JS QC
  - 9C 7C JC JD 10S KH
  - 9D KC 10H QH 9H 10C
  - QS 7H 8S 8H AH AS
  blind: KS 9S
  declarer: 0
  bury: AD KS
  play: 7D JS JD 9D QS
  target: 61
  nudge:
    en: >-
      Vroni will get the lead with her trump. Is that better before or after Xaver runs out of {herz}?
    de: >-
      Vroni kommt mit ihrem Trumpf ans Ausspielen. Lieber bevor oder nachdem Xaver in {herz} frei ist?
  proof:
    lines:
    - AS 9S 7S 10S QH 10H AH 8D QD KH AC 7C KC 8S 10D JH QC JC 10C 7H 8C 9C 9H 8H KD
    - AS 9S 7S 10S QH 10H 8H 8D QD KH AC 7C KC 8S 10D JH QC JC 10C AH 8C 9C 9H 7H KD
    - AS 9S 7S 10S QH 10H 8H 8D QD KH AC 7C KC 8S 10D JH QC JC 10C 7H 8C 9C 9H AH KD
    - AS 9S 7S 10S QH 10H 8H 8D QD KH AC 7C KC AH 10D JH QC JC 10C 7H 8C 9C 9H 8S KD
    - AS 9S 7S 10S QH 10H 8H 8D QD KH AC 7C KC 7H 10D JH QC JC 10C 8S 8C 9C 9H AH KD
    - AS 9S 7S 10S QH 10H 8H 8D QD KH AC 7C KC 7H 10D JH QC JC 10C AH 8C 9C 9H 8S KD
    - AS 9S 7S 10S QH 10H 7H 8D QD KH AC 7C KC 8S 10D JH QC JC 10C AH 8C 9C 9H 8H KD
    - AS 9S 7S 10S QH 10H 7H 8D QD KH AC 7C KC 8S 10D JH QC JC 10C 8H 8C 9C 9H AH KD
    - AS 9S 7S 10S QH 10H 7H 8D QD KH AC 7C KC AH 10D JH QC JC 10C 8S 8C 9C 9H 8H KD
    - AS 9S 7S 10S QH 10H 7H 8D QD KH AC 7C KC 8H 10D JH QC JC 10C 8S 8C 9C 9H AH KD
    - AS 9S 7S 10S QH 10H 7H 8D QD KH AC 7C KC 8H 10D JH QC JC 10C AH 8C 9C 9H 8S KD
    - AH 8D QD KH 10H 7S 10S QH AS 9S 9H 7H KD AC JC 7C KC 8S 10D 8C JH QC 9C 10C 8H
    - 8H 8D QD KH 10H 7S 10S QH AS 9S 9H 7H KD AC JC 7C KC AH 10D 8C JH QC 9C 10C 8S
    - 7H 8D QD KH 10H 7S 10S QH AS 9S 9H 8H KD AC JC 7C KC AH 10D 8C JH QC 9C 10C 8S
idea:
  en: >-
    Lead {AS}. Vroni can trump it, but she could do so later too. What matters is when she gets the lead.
    Now Xaver still has {KH}, so if she leads {herz}, he must follow and cannot overtrump. Sepp can then
    take two tricks instead of one.


    {8H} takes away Xaver’s only {herz:adj} card too soon. In the line below, Resi overtrumps Sepp and
    leads {gras}, Vroni trumps and leads {herz}, and now Xaver overtrumps Sepp too.
  de: >-
    Spiel {AS:acc} aus. Vroni kann stechen, aber das könnte sie später auch. Es kommt darauf an, wann
    sie ausspielt. Jetzt hat Xaver noch {KH:acc}. Bringt sie {herz}, muss er zugeben und kann nicht überstechen.
    So kann Sepp zwei Stiche machen und nicht nur einen.


    {8H} macht Xaver zu früh in {herz} frei. In der Folge unten übersticht Resi Sepp und spielt {gras},
    Vroni sticht und bringt {herz}, und jetzt kommt auch Xaver über Sepp.
