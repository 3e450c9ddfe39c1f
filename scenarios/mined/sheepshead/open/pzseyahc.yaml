version: 1
id: pzseyahc
game: sheepshead
kind: open
themes: [which-trump]
difficulty: hard
rating: 1590
question:
  ask: open-ending
  rules: sheepshead
  contract: call-AS
  hands:
  - KH QH KD 8C JC 7S
  - QS 9D JD 7H 9H 10H
  - 10S 8H KS JH 10C AC
  - 9S QD 8D AD 7D JS
  - 9C 7C KC AH 8S AS
  blind: QC 10D
  declarer: 3
  bury: AD 10D
  play: 7S 9D 10S 9S AS 7H 8H 7D AH KH
  target: 61
  nudge:
    en: >-
      Every point counts. How do you keep Resi from bringing her lowest trump home for free?
    de: >-
      Jedes Auge zählt. Wie verhinderst du, dass Resi ihren kleinsten Trumpf umsonst heimbringt?
  proof:
    lines:
    - QC KC JC JD JH JS 8S KD QS AC 9H KS QD 7C 8C 8D 9C QH 10H 10C
    - QD 8S QH JD JH 8C QS 10C QC KC 8D 7C KD 10H AC JC 9H KS JS 9C
    - QD 8S QH JD JH 8C QS 10C JS 7C 9H AC 8D 9C KD JC 10H KS QC KC
    - QD 8S QH JD JH 8C QS 10C 8D 7C 9H AC QC KC KD JS 9C JC 10H KS
    - QD 8S QH JD JH 8C QS 10C 8D 7C 9H AC JS 9C JC KD 10H KS QC KC
    - JS 8S JC JD JH 8C QS 10C QC KC 8D 7C KD 10H AC QH 9H KS QD 9C
    - JS 8S JC JD JH 8C QS 10C QD 7C 9H AC 8D 9C KD QH 10H KS QC KC
    - JS 8S JC JD JH 8C QS 10C 8D 7C 9H AC QC KC KD QD 9C QH 10H KS
    - JS 8S JC JD JH 8C QS 10C 8D 7C 9H AC QD 9C QH KD 10H KS QC KC
    - 8D 8S KD JD JH KS JS 7C JC 10H 8C QS 10C QD 9C 9H AC QC KC QH
idea:
  en: >-
    You can count on only one trick, and need 25 more points. Lead {QD} or {JS}. Only Resi’s high trumps
    and Xaver’s {QS:bare} can beat that. If Resi saves {KD} for the last trick, you can catch it there.
    If she plays it sooner, you can take two tricks.


    {8D} is so low that Vroni can win with {JH}. Resi can bring {KD} home on that trick, and then you
    end 4 points short.
  de: >-
    Sicher ist dir nur ein Stich, und dir fehlen 25 Augen. Spiel {QD:acc} oder {JS:acc}. Darüber kommt
    nur ein hoher Trumpf von Resi oder Xavers {QS:bare}. Hebt Resi {KD:acc} für den letzten Stich auf,
    kannst du {KD:pron,acc} dort fangen. Spielt sie {KD:pron,acc} früher, kannst du zwei Stiche machen.


    Über {8D:acc} kommt schon Vroni mit {JH:dat}. Resi kann dabei {KD:acc} heimbringen, und dann fehlen
    dir am Ende 4 Augen.
