version: 1
id: winning-and-schneider
title: {en: "Winning and Schneider", de: "Gewinnen und Schneider"}
summary: {en: "61 wins. But 30, 31 and a single trick matter too.", de: "61 gewinnt. Aber auch um 30, 31 und einen einzigen Stich wird gekämpft."}
cover: SA SZ EZ
cells:
  - id: sixty-one
    title: {en: "Points decide", de: "Die Augen entscheiden"}
    say: {en: "After eight tricks, each side counts the points in its cards. The **declaring side**, the declarer with his partner, needs **61** of the 120.", de: "Nach acht Stichen zählt jede Partei ihre Augen. Die **Spielerpartei**, also der Spielmacher mit seinem Partner, braucht **61** von 120."}
    ask: result
    points: 64
    tricks: 3
    only_winner: true
    traps: most-tricks-win
  - id: tie
    title: {en: "Sixty all", de: "Sechzig zu sechzig"}
    say: {en: "This time you are defending.", de: "Diesmal bist du Gegenspieler."}
    ask: result
    side: defenders
    points: 60
    tricks: 4
    only_winner: true
    traps: sixty-wins
    then: {en: "So the defenders win. There are no draws: whoever offers to play must do better than half.", de: "Also gewinnen die Gegenspieler. Ein Unentschieden gibt es nicht: Wer spielen will, muss mehr als die Hälfte holen."}
  - id: smear
    title: {en: "Points for a friend", de: "Augen für den Partner"}
    say: {en: "Your partner’s tricks count for you too. If a trick is safely his, add a ten or {ace:a}: that is [smearing](term:smear). You hold the called card, and the declarer has led.", de: "Die Stiche deines Partners zählen auch für dich. Ist ihm einer sicher, gib eine Zehn oder {ace:a,acc} dazu: Das heißt [schmieren](term:smear). Du hast die Rufsau, und der Spielmacher hat ausgespielt."}
    ask: best-follow
    contract: sauspiel-G
    hands: [EO HO GU HK H9 G8 EA S7, GO SO HZ EZ GK G7 SK S8, EU HU H7 E8 GZ G9 SA SZ, SU HA H8 EK E9 E7 GA S9]
    declarer: 0
    play: EO SO H7
    proof: {good: {HA: 76}, poor: {SU: 74, H8: 73}}
    then: {en: "If the trick goes to the other side, give it your cheapest card instead.", de: "Geht der Stich an die anderen, gib dagegen deine billigste Karte."}
  - id: schneider
    title: {en: "Schneider", de: "Schneider"}
    say: {en: "A side that loses badly is [Schneider](term:schneider) (“tailor”), and pays extra. The declaring side gets [out of Schneider](term:out-of-schneider) with **31** points, the defenders already with **30**. Worse still is [Schwarz](term:schwarz) (“black”): no trick at all.", de: "Wer hoch verliert, ist [Schneider](term:schneider) und zahlt mehr. Die Spielerpartei ist mit **31** Augen [aus dem Schneider](term:out-of-schneider), die Gegenspieler sind es schon mit **30**. Noch schlimmer ist [Schwarz](term:schwarz): kein einziger Stich."}
    ask: result
    points: 30
    tricks: 2
    traps: thirty-frees-declarers
  - id: count-the-pile
    title: {en: "Count it yourself", de: "Zähl selbst"}
    say: {en: "You defended, and took just two tricks. Is it enough to get out?", de: "Als Gegenspieler habt ihr nur zwei Stiche gemacht. Reicht das, um aus dem Schneider zu kommen?"}
    ask: result
    side: defenders
    cards: EA EK E9 E7 SZ SO HU S8
    traps: defenders-need-31
    then: {en: "Many books and tables say “30 or fewer is Schneider” for both sides. Ask before you sit down.", de: "In vielen Büchern und Runden gilt für beide Parteien: Mit 30 ist man noch Schneider. Frag nach, bevor du dich dazusetzt."}
  - id: from-above
    title: {en: "From the winners’ side", de: "Aus Sicht der Sieger"}
    say: {en: "Work out what is left for the others.", de: "Rechne aus, was den anderen bleibt."}
    ask: result
    points: 91
    tricks: 6
    then: {en: "So a won game still has a target: 91 for the declaring side, 90 for the defenders.", de: "Auch ein gewonnenes Spiel hat also noch ein Ziel: 91 für die Spielerpartei, 90 für die Gegenspieler."}
  - id: vary
    explore: result
    say: {en: "Move the points up and down, and find the three places where the result changes. Then change sides.", de: "Schieb die Augen hinauf und hinunter und finde die drei Stellen, an denen das Ergebnis kippt. Wechsle dann die Partei."}
    points: 60
  - id: schwarz
    title: {en: "Schwarz", de: "Schwarz"}
    say: {en: "Schwarz costs extra once more, on top of Schneider. It goes by tricks, and a game has eight.", de: "Schwarz kostet noch einmal extra, zusätzlich zum Schneider. Es geht dabei nach Stichen, und ein Spiel hat acht."}
    ask: result
    points: 120
    tricks: 8
  - id: empty-trick
    title: {en: "A trick worth nothing", de: "Ein Stich ohne Augen"}
    ask: result
    side: defenders
    cards: S9 S8 S7 G7
    traps: no-points-is-schwarz
    then: {en: "So never give up. Even a lost game has a target: 30 points, or one trick.", de: "Gib also nie auf. Auch im verlorenen Spiel gibt es ein Ziel: 30 Augen oder wenigstens einen Stich."}
  - id: practise
    drill: result
    exposes: [defenders-need-31, sixty-wins, thirty-frees-declarers, most-tricks-win]
    rounds: 4
