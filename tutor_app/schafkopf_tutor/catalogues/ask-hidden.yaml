# The best move on the learner's own cards.

title-lead: {en: "Your lead to trick {number}", de: "Dein Ausspiel zu Stich {number}"}
title-follow: {en: "{card} is on top", de: "{card} liegt oben"}
title-rich: {en: "{points} points on the table", de: "{points} Augen auf dem Tisch"}
title-hidden-game: {en: "One against three", de: "Einer gegen drei"}
title-hidden-bury: {en: "Two must go", de: "Zwei müssen weg"}
story:
  en: "{role}, with {tricks} tricks to go. You cannot know how the cards lie, but one choice is clearly the best bet."
  de: "{role}, {tricks} Stiche stehen noch aus. Wie die Karten liegen, weißt du nicht, aber eine Wahl hat klar die besten Aussichten."
you-declarer:
  en: "It is your game"
  de: "Es ist dein Spiel"
  american: {en: "You are the picker", de: "Du bist Picker"}
you-partner: {en: "You are {who:poss} partner", de: "Du spielst mit {who:dat} zusammen"}
you-defender: {en: "You play against {who}", de: "Du spielst gegen {who:acc}"}
story-hidden-game:
  en: "The others have passed, and you mean to play alone. One of these {count} games is clearly the best."
  de: "Die anderen haben gepasst, und du willst allein spielen. Eines dieser {count} Spiele ist klar das beste."
story-hidden-bury:
  en: "You have picked and made your call. One of these {count} buries is clearly the best."
  de: "Du hast den Blinden genommen, und deine Ansage steht fest. Von diesen {count} Arten zu drücken ist eine klar die beste."

quoted: {en: "“{move}”", de: "„{move}“"}
wins-more:
  en: "With {move}, your side wins about {win} times in 100; with {other}, about {less}."
  de: "Mit {move:dat} gewinnt deine Partei etwa {win} von 100 Spielen, mit {other:dat} etwa {less}."
pays-more:
  en: "{move} pays clearly better than {other}. Here it is less about who wins than about how high."
  de: "{move} bringt klar mehr als {other}. Hier geht es weniger darum, wer gewinnt, als darum, wie hoch."
trumps-by-game: {en: "Your trumps: {games}.", de: "Deine Trümpfe: {games}."}
side-cards-by-game:
  en: "Look at the cards that are not trumps in each game. Which of them will take a trick, and which will lose one?"
  de: "Schau bei jedem Spiel auf die Karten, die kein Trumpf sind. Welche machen einen Stich, und welche geben einen ab?"
trumps-in: {en: "{count} of {total} in {game:a}", de: "{count} von {total} beim {game}"}
trumps-against:
  en: "In {game:a} you hold {count} of the {total} trumps, and the highest against you is {top}."
  de: "Beim {game} hast du {count} der {total} Trümpfe, und der höchste gegen dich ist {top}."
all-trumps:
  en: "In {game:a} you hold all {total} trumps."
  de: "Beim {game} hast du alle {total} Trümpfe."
losers:
  en: "{trumps} {cards} can lose to a higher card of the suit."
  de: "{trumps} Über {cards:dat} steht {cards:in der Farbe|in ihrer Farbe jeweils} noch eine höhere Karte."
no-losers:
  en: "{trumps} None of your side cards can lose to a higher one of its suit."
  de: "{trumps} Über keiner deiner Farbkarten steht noch eine höhere."
fewer-against:
  en: "What decides is how many trumps the others hold: {out} in {game:the}, but {more} in {other:the}. The more they have, the more tricks they take with them, and the longer they can trump your side cards."
  de: "Entscheidend ist, wie viele Trümpfe die anderen haben: {out} beim {game}, aber {more} beim {other}. Je mehr es sind, desto mehr Stiche machen sie damit, und desto länger können sie deine Farbkarten stechen."
despite-losers:
  en: "{told} That counts for more than the extra side cards that can be beaten."
  de: "{told} Dafür nimmst du in Kauf, dass du mehr schwache Farbkarten hast."
fewer-losers:
  en: "Each side card that can be beaten may cost a trick, on which three opponents pile their points. You hold {count} such {count:card|cards} in {game:the}, and {more} in {other:the}."
  de: "Jede Farbkarte, über der noch eine steht, kann einen Stich kosten, auf den drei Gegner schmieren. Davon hast du {count} beim {game} und {more} beim {other}."
losers-only-there:
  en: "Each side card that can be beaten may cost a trick, on which three opponents pile their points. You hold none in {game:the}, but {more} in {other:the}."
  de: "Jede Farbkarte, über der noch eine steht, kann einen Stich kosten, auf den drei Gegner schmieren. Davon hast du keine beim {game}, aber {more} beim {other}."
trumps-instead:
  en: "{told} In {game:the}, {cards} {cards:is a trump|are trumps} instead."
  de: "{told} Beim {game} {cards:ist|sind} {cards} dagegen Trumpf."
refuted:
  en: "This is one likely way the cards lie, and what follows {card} then."
  de: "Gut möglich, dass die Karten so liegen, und so geht es dann nach {card:dat} weiter."
fair:
  en: "This was judged on what you could see, not on how the cards really lay."
  de: "Gewertet wurde nach dem, was du sehen konntest, nicht danach, wie die Karten wirklich lagen."
coach-failed:
  en: "The coach could not start, so it cannot say more here."
  de: "Der Trainer konnte nicht starten und kann hier deshalb nicht mehr dazu sagen."
warming-up:
  en: "The coach is still starting up. In a minute it can say more here."
  de: "Der Trainer startet noch. In einer Minute kann er hier mehr sagen."
