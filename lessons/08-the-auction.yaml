version: 1
id: the-auction
title: {en: "The auction", de: "Die Spielansage"}
summary: {en: "Who gets to play, and what your word binds you to.", de: "Wer das Spiel bekommt und woran dein Wort dich bindet."}
cover: EO SU GA
teaches: [bid-too-low, must-bid, game-too-low]
cells:
  - id: higher-game-wins
    title: {en: "The higher game wins", de: "Das höhere Spiel geht vor"}
    say:
      en: "The [dealer](term:dealer) gives everyone four cards, then four more. [Forehand](term:forehand), on his left, goes first in the [auction](term:auction): each says once “**pass**” or “**I want to play**”, and cannot take it back. If several want to, the higher game wins: a Wenz beats a Sauspiel, and a Solo beats both."
      de: "Der [Geber](term:dealer) teilt jedem zweimal vier Karten aus. Links von ihm beginnt die [Vorhand](term:forehand) die [Ansage](term:auction): Jeder sagt einmal „**Ich möchte spielen**“ oder passt mit „**weiter**“, und das gilt. Wollen mehrere, geht das höhere Spiel vor: Wenz vor Sauspiel, Solo vor beiden."
    ask: who-plays
    wishes: [sauspiel, pass, wenz, pass]
    traps: first-to-speak-plays
  - id: same-rank
    title: {en: "Two Solos", de: "Zwei Solos"}
    say: {en: "At equal [rank](term:game-rank), the player who speaks earlier wins. Does your better suit help you?", de: "Bei gleichem [Rang](term:game-rank) geht vor, wer weiter vorn sitzt. Hilft dir deine bessere Farbe?"}
    ask: who-plays
    wishes: [pass, solo-S, pass, solo-E]
    seat: 3
    traps: suits-rank-games
    then: {en: "That is why nobody names a suit until the auction is over. And if all four pass, the cards are [thrown in](term:throw-in).", de: "Darum nennt auch niemand eine Farbe, bevor die Ansage vorbei ist. Und passen alle vier, wird [zusammengeworfen](term:throw-in)."}
  - id: worth-playing
    title: {en: "Play or pass?", de: "Spielen oder weiter?"}
    say: {en: "A rule of thumb for a Sauspiel: **five trumps with a high {ober}**, and a suit that you lack, or {ace:a}. Check that you can call. With less, just pass.", de: "Die Faustregel fürs Sauspiel: **fünf Trümpfe, hohe {ober:pl} darunter**, dazu eine Farbe, die dir ganz fehlt, oder {ace:a}. Prüf, ob du rufen kannst. Mit weniger sagst du einfach „weiter“."}
    ask: best-bid
    hand: EO GO HU HZ H9 SA E8 E7
    proof: {good: {play: 94}, poor: {pass: 79}}
  - id: second-volunteer
    title: {en: "Someone was quicker", de: "Einer war schneller"}
    say: {en: "At a real table you do not see what the others want. “[I want to play](term:volunteer)” promises only the lowest game that could still win. Above the Solo there is still the rare [Tout](term:tout), a promise to take every trick.", de: "Am echten Tisch siehst du nicht, was die anderen vorhaben. „[Ich möchte spielen](term:volunteer)“ verspricht nur das niedrigste Spiel, das noch zum Zug kommen kann. Über dem Solo steht noch der seltene [Tout](term:tout), das Versprechen, alle Stiche zu machen."}
    ask: least-game
    said: play
    traps: every-volunteer-starts-low
    then: {en: "So with a Sauspiel hand, pass as soon as someone before you wants to play.", de: "Mit einem Sauspiel-Blatt sagst du also „weiter“, sobald vor dir jemand spielen möchte."}
  - id: no-way-back
    title: {en: "Second thoughts", de: "Kalte Füße"}
    say: {en: "Once all four have spoken, the two who want to play sort it out. The later one begins, by naming a game. That is you, and suddenly your cards look worse.", de: "Haben alle vier gesprochen, machen es die beiden Bewerber unter sich aus. Der Spätere beginnt und nennt ein Spiel. Das bist du, und plötzlich gefällt dir dein Blatt nicht mehr."}
    ask: may-say
    said: play pass play pass
    word: pass
    traps: volunteer-may-back-out
  - id: holding
    title: {en: "“I play myself”", de: "„Ich spiele selbst“"}
    say: {en: "Now you are the earlier one. You can pass, or [hold](term:hold) with the words “**I play myself**”.", de: "Jetzt sitzt du weiter vorn. Du kannst passen oder mit „**Ich spiele selbst**“ [halten](term:hold)."}
    ask: least-game
    said: play pass play pass wenz
    traps: holding-needs-more
  - id: raising
    title: {en: "After a hold", de: "Wenn der andere hält"}
    say: {en: "Back in the later seat. Your Wenz has been held, but you are sure that yours is the better one.", de: "Zurück auf dem späteren Platz. Dein Wenz wurde gehalten, aber deiner ist bestimmt der bessere."}
    ask: may-say
    said: play pass play pass wenz hold
    word: wenz
    traps: equal-bid-is-enough
    then: {en: "Go higher, or pass. This time you may: your promise of a Wenz has been matched.", de: "Geh höher oder sag „weiter“. Diesmal darfst du das: Dein versprochener Wenz ist ja erreicht."}
  - id: announcing
    title: {en: "The winner announces", de: "Wer übrig bleibt, sagt an"}
    say: {en: "Your rival has given way, and you announce your game. With this hand, a partner would be nice after all.", de: "Dein Mitbieter hat nachgegeben, und du sagst dein Spiel an. Mit diesem Blatt wäre ein Partner doch ganz schön."}
    ask: may-say
    said: pass play play pass wenz pass
    hand: EO EU GU HA HZ EA EZ G7
    word: sauspiel-G
    then: {en: "Then play begins. **Forehand leads** to the first trick, whoever the declarer is.", de: "Dann geht es los. Zum ersten Stich **spielt die Vorhand aus**, egal wer Spielmacher ist."}
  - id: vary
    explore: who-plays
    say: {en: "Each button raises one player’s wish. Can the dealer win with a Sauspiel?", de: "Jeder Knopf erhöht den Wunsch eines Spielers. Kommt der Geber je mit einem Sauspiel dran?"}
    wishes: [sauspiel, wenz, pass, sauspiel]
  - id: practise
    drill: who-plays
    exposes: [first-to-speak-plays, suits-rank-games, equal-bid-is-enough]
  - id: practise-words
    title: {en: "Your word", de: "Dein Wort"}
    drill: least-game
    exposes: [every-volunteer-starts-low, holding-needs-more]
    rounds: 2
