legal-prompt:
  en: "Pick every card that you may play."
  de: "Wähl alle Karten, die du spielen darfst."
  american: {en: "Choose every card that you may play.", de: "Wähl alle Karten, die du spielen darfst."}
legal-lead-prompt:
  en: "Pick every card that you may lead."
  de: "Wähl alle Karten, die du ausspielen darfst."
  american: {en: "Choose every card that you may lead.", de: "Wähl alle Karten, die du ausspielen darfst."}
play-prompt: {en: "Your turn. Play a card that the rules allow.", de: "Du bist dran. Spiel eine erlaubte Karte."}
run-prompt:
  en: "May you run away: lead a lower {suit:adj} card and keep {called}?"
  de: "Darfst du davonlaufen, also {suit} klein ausspielen und {called:acc} behalten?"
withhold-prompt:
  en: "May you play a lower {suit:adj} card and keep {called}?"
  de: "Darfst du {suit} klein zugeben und {called:acc} behalten?"
trick-label: {en: "On the table: {first} was led", de: "Auf dem Tisch: Ausgespielt wurde {first}"}
you-lead: {en: "You lead", de: "Du spielst aus"}
led-before: {en: "The {suit:adj} suit has been led before", de: "{suit} wurde schon einmal angespielt"}
you-called:
  en: "You are the declarer"
  de: "Du bist Spielmacher"
  american: {en: "You are the picker", de: "Du bist Picker"}
under-card: {en: "the under card", de: "die verdeckte Karte"}
last-trick: {en: "Last trick", de: "Letzter Stich"}
let-another-lead: {en: "Let someone else lead", de: "Jemand anders spielt aus"}
lead-yourself: {en: "Lead yourself", de: "Selbst ausspielen"}

# The result

lead-anything: {en: "You lead, and may choose any card.", de: "Du spielst aus und hast freie Wahl."}
lead-most:
  en: "You lead, and may choose any other suit or a trump."
  de: "Du spielst aus: Jede andere Farbe und jeder Trumpf ist erlaubt."
  american:
    en: "You lead, and are free to choose, except in {suit}."
    de: "Du spielst aus und hast freie Wahl, außer in {suit}."
follow:
  en: "The lead is {led}, and you must follow: {cards:or}."
  de: "{led} ist angespielt, und du musst zugeben: {cards:or,acc}."
not-its-suit:
  en: "{cards} {cards:is a trump and does|are trumps and do} not count as {led}."
  de: "{cards} {cards:ist Trumpf und zählt|sind Trumpf und zählen} nicht als {led}."
void: {en: "You have no {led}, so you may play any card.", de: "Du hast kein {led}, also darfst du jede Karte spielen."}
void-but: {en: "You have no {led}, so you may play almost any card.", de: "Du hast kein {led}, also darfst du fast jede Karte spielen."}
no-trump: {en: "You have no trump, so you may play any card.", de: "Du hast keinen Trumpf, also darfst du jede Karte spielen."}
no-trump-but: {en: "You have no trump, so you may play almost any card.", de: "Du hast keinen Trumpf, also darfst du fast jede Karte spielen."}
sow-is-free:
  en: "Someone has led {suit} before, so {called} is now an ordinary card."
  de: "{suit} wurde schon einmal angespielt, also ist {called} jetzt eine Karte wie jede andere."
sow-may-be-led: {en: "You may lead {called} at any time.", de: "{called:acc} darfst du jederzeit ausspielen."}
may-run:
  en: "You hold {count} {suit:adj} cards, {called} among them. With four or more you may run away and lead a lower one."
  de: "Du hast {count} {suit}-Karten, darunter {called:acc}. Ab vier darfst du davonlaufen und eine kleinere ausspielen."
may-not-run:
  en: "You hold {count} {suit:adj} cards, and running away takes four. You may lead the suit only with {called}."
  de: "Du hast {count} {suit}-Karten, zum Davonlaufen braucht es vier. {suit} darfst du nur mit {called:dat} anspielen."
may-withhold:
  en: "At this table, with {count} {suit:adj} cards, you may keep {called} back."
  de: "An diesem Tisch darfst du {called:acc} mit {count} {suit}-Karten zurückhalten."
sow-must-fall:
  en: "Someone else has led {suit}, the called suit, for the first time, so you must play {called}."
  de: "Jemand anders spielt {suit} zum ersten Mal an. {called:role} wird gesucht, und du musst {called:acc} zugeben."
sow-in-last-trick: {en: "In the last trick, {called} may fall on anything.", de: "Im letzten Stich darf {called} auf alles fallen."}
sow-not-discarded:
  en: "Only {called} must stay: it is called, and waits for {suit} or for the last trick."
  de: "Nur {called} muss bleiben. {called:pron} ist gerufen und wartet auf {suit} oder auf den letzten Stich."

# The duties at a table with a blind

called-may-be-led: {en: "You may lead {called} at any time.", de: "{called:acc} darfst du jederzeit ausspielen."}
called-leads:
  en: "You hold the called card, so you may lead {suit} only with {called}."
  de: "Du hast die gerufene Karte und darfst {suit} nur mit {called:dat} anspielen."
called-falls:
  en: "This is the first {suit:adj} lead, so you must play the called card: {called}."
  de: "{suit} kommt zum ersten Mal, also musst du die gerufene Karte zugeben: {called:acc}."
called-waits:
  en: "Only {called} must stay: it is called, and waits for the first {suit:adj} lead or the last trick."
  de: "Nur {called} muss bleiben. {called:pron} ist gerufen und wartet, bis {suit} angespielt wird oder der letzte Stich kommt."
hold-may-be-led: {en: "{own} is your hold card, but you may lead it.", de: "{own} ist deine Haltekarte, aber ausspielen darfst du {own:pron,acc}."}
hold-waits:
  en: "{own} is your hold card, your last of the called suit. It waits for the first {suit:adj} lead or the last trick."
  de: "{own} ist deine Haltekarte, die letzte der gerufenen Farbe. Sie wartet, bis {suit} angespielt wird oder der letzte Stich kommt."
hold-is-spare:
  en: "You have {count} {suit:adj} cards and need keep only one as your hold card."
  de: "Du hast {count} {suit}-Karten und brauchst nur eine als Haltekarte."
kept-may-be-led: {en: "You may lead {kept} at any time.", de: "{kept:acc} darfst du jederzeit ausspielen."}
kept-leads:
  en: "You called {called}, so you may lead {suit} only with {kept}."
  de: "Du hast {called:acc} gerufen und darfst {suit} nur mit {kept:dat} anspielen."
kept-falls:
  en: "You called {called}, so on the first {suit:adj} lead you must play {kept}."
  de: "Du hast {called:acc} gerufen. Jetzt kommt {suit} zum ersten Mal, und du musst {kept:acc} zugeben."
kept-waits:
  en: "You called {called}, so {kept} waits for the first {suit:adj} lead or the last trick."
  de: "Du hast {called:acc} gerufen, also wartet {kept}, bis {suit} angespielt wird oder der letzte Stich kommt."
under-may-be-led:
  en: "You may lead your under card too. That is then the first {suit:adj} lead."
  de: "Auch die verdeckte Karte darfst du ausspielen. Damit ist {suit} angespielt."
under-falls:
  en: "This is the first {suit:adj} lead, so you must play your under card: {under}."
  de: "{suit} kommt zum ersten Mal, also musst du deine verdeckte Karte spielen: {under:acc}."
under-waits:
  en: "{under} is your under card and counts only as {suit}. It waits for that lead or for the last trick."
  de: "{under} ist deine verdeckte Karte und zählt nur als {suit}. Sie wartet auf diese Farbe oder auf den letzten Stich."
duties-are-over:
  en: "Someone has led {suit} before, and that ended the duties of the call."
  de: "{suit} wurde schon einmal angespielt, damit sind die Pflichten aus dem Ruf vorbei."
last-card-is-free: {en: "In the last trick, any card may fall.", de: "Im letzten Stich darf jede Karte fallen."}
jack-is-free:
  en: "{JD} has no duties: it is played like any other trump."
  de: "{JD} hat keine Pflichten und wird gespielt wie jeder andere Trumpf."

# Hints

hint-free-lead: {en: "Nothing lies on the table, so there is nothing to follow.", de: "Es liegt noch nichts, also musst du auch nichts zugeben."}
hint-lead:
  en: "You lead, so only the called suit can be a problem."
  de: "Du spielst aus, also kann nur die gerufene Farbe heikel sein."
  american:
    en: "You lead, so only {suit} can be a problem."
    de: "Du spielst aus, also kann nur {suit} heikel sein."
hint-trump-led: {en: "{first} is a trump. Do you hold any trumps?", de: "{first} ist Trumpf. Hast du Trümpfe?"}
hint-led:
  en: "{first} asks for {led}. Do you hold any? Trumps, marked T, do not count."
  de: "{first} verlangt {led}. Hast du die Farbe? Karten mit einem T zählen nicht dazu."
hint-sow:
  en: "You hold {called:role}. It must be played when its suit is led, may not be thrown on another, and you need four of the suit to lead a lower card."
  de: "Du hast {called:role,acc}. Wird {called:pron} gesucht, muss {called:pron} fallen; abwerfen darfst du {called:pron,acc} nicht; und klein anspielen darfst du die Farbe erst mit vier Karten."
  american:
    en: "You hold the called card, {called}. It belongs to the first {suit:adj} lead, whoever makes it."
    de: "Du hast die gerufene Karte, {called:acc}. Sie gehört in den ersten {suit}-Stich, egal wer ihn anspielt."
hint-sow-withheld:
  en: "You hold {called}, which is called. It may not be thrown on another suit. At this table you may keep it back whoever leads its suit, but only with four or more of that suit."
  de: "Du hast {called:acc}, die gerufene Karte. Abwerfen ist verboten. Zurückhalten darfst du {called:pron,acc} an diesem Tisch, egal wer die Farbe anspielt, aber erst ab vier Karten davon."
hint-hold:
  en: "You called {called}. Until {suit} is led, you may not throw your last {suit:adj} card on another suit."
  de: "Du hast {called:acc} gerufen. Bis {suit} angespielt wird, darfst du deine letzte {suit}-Karte nicht abwerfen."
hint-kept:
  en: "You called {called}, so {kept} belongs to the first {suit:adj} lead, whoever makes it."
  de: "Du hast {called:acc} gerufen, also gehört {kept} in den ersten {suit}-Stich, egal wer ihn anspielt."
hint-under:
  en: "Forget what your under card shows. Treat it as your only {suit:adj} card."
  de: "Vergiss, was auf deiner verdeckten Karte steht. Behandle sie wie deine einzige {suit}-Karte."
hint-sow-earlier:
  en: "The duties of {called} last only until someone has led {suit} once. Has that happened?"
  de: "Die Pflichten für {called:acc} gelten nur, bis {suit} einmal angespielt wurde. Ist das schon geschehen?"
hint-count: {en: "{legal} of your cards {legal:is|are} allowed.", de: "{legal} deiner Karten {legal:ist|sind} erlaubt."}
hint-run:
  en: "Running away takes two things: the lead, and {needed} cards of the called suit, counting the {ace}."
  de: "Zum Davonlaufen braucht es zweierlei: Du spielst selbst aus, und du hast samt Rufsau {needed} Karten der Farbe."
hint-own: {en: "Your {suit:adj} cards are {own}.", de: "Deine {suit}-Karten sind {own}."}

# Replies

follow-suit:
  en: "{card} is not allowed: the lead is {led}, and you can follow suit."
  de: "{card} geht nicht: {led} ist angespielt, und du kannst zugeben."
follow-trump:
  en: "{card} is not allowed: {first} is a trump, and you can follow with a trump."
  de: "{card} geht nicht. {first} ist Trumpf, und du kannst Trumpf zugeben."
trump-is-not-its-suit:
  en: "{card} is a trump and does not count as {led}. You do have a real {led:adj} card."
  de: "{card} ist Trumpf und zählt nicht als {led}. Du hast aber eine echte {led}-Karte."
called-card-must-fall:
  en: "{card} is not allowed: the called suit is led for the first time, and you hold {called:role}."
  de: "{card} geht nicht: Die gerufene Farbe kommt zum ersten Mal, und du hast {called:role,acc}."
  american:
    en: "{card} is not allowed: this is the first {suit:adj} lead, and you hold the called card."
    de: "{card} geht nicht: {suit} kommt zum ersten Mal, und du hast die gerufene Karte."
called-card-not-discarded:
  en: "{card} is called, so you may not throw it on another suit yet."
  de: "{card} ist gerufen, deshalb darfst du {card:pron,acc} noch nicht abwerfen."
running-away-needs-four:
  en: "Leading {card} would be running away. That takes four cards of the suit, and you have {count}."
  de: "Mit {card:dat} würdest du davonlaufen. Dafür brauchst du vier Karten der Farbe, du hast {count}."
more-cards:
  en: "Yes, you may play {cards:or}. But {more} more {more:card is|cards are} allowed too."
  de: "Ja, {cards:acc} darfst du spielen. Erlaubt {more:ist|sind} aber noch {more} weitere {more:Karte|Karten}."
always-a-card: {en: "At least one card is always allowed. Tap it first.", de: "Mindestens eine Karte ist immer erlaubt. Tipp sie zuerst an."}
