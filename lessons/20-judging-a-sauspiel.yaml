version: 1
id: judging-a-sauspiel
title: {en: "Is this hand worth a Sauspiel?", de: "Reicht das für ein Sauspiel?"}
summary: {en: "Count trumps, not points.", de: "Zähl die Trümpfe, nicht die Augen."}
track: tactics
cover: EO HO GU
cells:
  - id: textbook
    title: {en: "The yardstick", de: "Der Maßstab"}
    say: {en: "For a [Sauspiel](term:sauspiel) you want **five trumps with a high {ober}**. You also want some help: {ace:a}, or a [void](term:void), a suit of which you hold nothing.", de: "Für ein [Sauspiel](term:sauspiel) brauchst du **fünf Trümpfe mit {ober:a,dat}, je höher, desto besser**. Dazu etwas Hilfe: {ace:a,acc} oder eine Farbe, in der du [frei](term:void) bist."}
    ask: best-bid
    hand: EO HO GU HK H8 EA G9 G7
    proof: {good: {play: 90}, poor: {pass: 76}}
    then: {en: "The chances in these lessons come from the coach, who plays your hand out in hundreds of deals, the way people do in real games.", de: "Die Chancen in diesen Lektionen stammen vom Trainer, der dein Blatt in Hunderten von Verteilungen so durchspielt, wie Menschen wirklich spielen."}
  - id: rich
    title: {en: "A rich hand", de: "Viele Augen"}
    say: {en: "Two {ace:pl} and a ten: 38 points before a card is played.", de: "Zwei {ace:pl} und eine Zehn: 38 Augen, bevor eine Karte gefallen ist."}
    ask: best-bid
    hand: SU HK H8 EA E7 GA SZ S9
    seat: 1
    proof: {good: {pass: 59}, poor: {play: 41}}
    then: {en: "Points in your hand are not yours yet. It takes trumps to bring them home, and **three are too few**.", de: "Augen auf der Hand gehören dir noch nicht. Heimbringen musst du sie mit Trümpfen, und **drei sind zu wenig**."}
  - id: four-high
    title: {en: "Only four trumps", de: "Nur vier Trümpfe"}
    say: {en: "One short of the yardstick. But look at which ones they are.", de: "Das ist eigentlich einer zu wenig. Aber schau, welche es sind."}
    ask: best-bid
    hand: EO GO EU HA EA G8 S9 S7
    seat: 2
    proof: {good: {play: 78}, poor: {pass: 66}}
    then: {en: "{EO} and {GO} are two sure tricks, and your partner can put points on both.", de: "{EO} und {GO} sind zwei sichere Stiche, und auf beide kann dein Partner schmieren."}
  - id: four-low
    title: {en: "Four again", de: "Wieder vier"}
    say: {en: "Four trumps and {ace:a}, just as before.", de: "Vier Trümpfe und {ace:a}, genau wie eben."}
    ask: best-bid
    hand: GU HU H9 H7 EZ E8 GA S8
    seat: 1
    proof: {good: {pass: 41}, poor: {play: 43}}
    then: {en: "Five trumps rank above your best. Four will do with two {ober:pl}, or with a high one and {ace:pl} beside it.", de: "Fünf Trümpfe stehen über deinem besten. Vier reichen mit zwei {ober:pl,dat}, oder mit einem hohen und {ace:pl,dat} dazu."}
  - id: six-low
    title: {en: "Not one {ober}", de: "Ganz ohne {ober:pl}"}
    say: {en: "The other three have passed.", de: "Die anderen drei haben gepasst."}
    ask: best-bid
    hand: GU HU SU HZ H9 H8 G7 SA
    seat: 3
    proof: {good: {play: 92}, poor: {pass: 0}}
    then: {en: "Many low trumps can make up for the high ones. The others share eight trumps, and your partner probably has some of them.", de: "Viele kleine Trümpfe können die hohen ersetzen. Die anderen teilen sich acht Trümpfe, und auch dein Partner wird davon welche haben."}
  - id: gesperrt
    title: {en: "Too good to be true?", de: "Zu schön, um wahr zu sein?"}
    say: {en: "Five trumps, two {ace:pl} and a void. Before you speak: what would you call?", de: "Fünf Trümpfe, zwei {ace:pl} und eine Farbe, in der du frei bist. Bevor du etwas sagst: Was würdest du rufen?"}
    ask: best-bid
    hand: GO SO HU HK H7 EA E8 SA
    seat: 1
    proof: {good: {pass: 87}, poor: {play: 17}}
    then: {en: "You are [gesperrt](term:gesperrt). Pass, and be a strong partner or a troublesome defender.", de: "Du bist [gesperrt](term:gesperrt). Sag lieber „weiter“: Als Partner bist du stark, als Gegenspieler lästig."}
  - id: second
    title: {en: "Someone was quicker", de: "Einer war schneller"}
    say: {en: "A fine Sauspiel hand. But listen to the table.", de: "Ein schönes Blatt für ein Sauspiel. Aber hör hin, was die anderen sagen."}
    ask: best-bid
    hand: GO SO EU HK H8 E9 GA S7
    seat: 2
    volunteers: [0]
    proof: {good: {pass: 68}, poor: {play: 0}}
    then: {en: "Only the first [volunteer](term:volunteer) can play a Sauspiel. You would have to play alone.", de: "Nur wer sich [als Erster meldet](term:volunteer), kann ein Sauspiel machen. Du müsstest allein spielen."}
  - id: practise
    drill: best-bid
    rounds: 4
  - id: guided
    title: {en: "Play it", de: "Jetzt am Tisch"}
    say: {en: "A whole deal, with a word at each decision.", de: "Ein ganzes Spiel, mit einem Rat zu jeder Entscheidung."}
    ask: guided-deal
    hands: [HO SO HU HA H9 EA EZ G9, GO EU SU EK GA SK S8 S7, GU HK E9 E8 E7 G8 G7 SZ, EO HZ H8 H7 GZ GK SA S9]
    seat: 0
    steps:
      - say: {en: "Count your trumps, then look for help beside them.", de: "Zähl deine Trümpfe, und schau dann, was die Farben hergeben."}
        proof: {good: {play: 86}, poor: {pass: 78}}
      - say: {en: "You could only call {GA}. Five trumps are your strength, so lead one. A cheap one risks least.", de: "Rufen konntest du nur {GA:acc}. Fünf Trümpfe sind deine Stärke: Spiel einen aus. Mit einem billigen riskierst du am wenigsten."}
        proof: {good: {H9: 88, HU: 87}, fair: {HO: 86, SO: 86, HA: 84}, poor: {EA: 85, EZ: 85, G9: 86}}
      - say: {en: "Sepp leads trump too, so he is probably your partner. {GO} takes the trick, so save your {ober:pl}.", de: "Auch Sepp spielt Trumpf, er ist also wohl dein Partner. {GO} macht den Stich, also spar dir deine {ober:pl}."}
        proof: {good: {HU: 98, HA: 98}, fair: {HO: 97, SO: 97}}
