version: 1
id: muss-and-bock
track: house
title: {en: "Muss and Bock", de: "Muss-Spiel und Bock"}
summary: {en: "When all pass, someone has to play, or the stakes go up.", de: "Passen alle, muss einer spielen, oder es wird teurer."}
cover: EO GZ SK
teaches: [all_pass, muss-call-too-low]
options: {all_pass: muss}
cells:
  - id: must-play
    title: {en: "Someone has to", de: "Einer muss"}
    say:
      en: "Some tables never throw the cards in. When all pass, **whoever holds {EO} must announce a game**: a [Muss](term:forced-game), German for “must”. Mostly it is an ordinary Sauspiel. At our table nobody may say Kontra against it."
      de: "Manche Runden werfen nie zusammen. Passen alle, gibt es ein [Muss-Spiel](term:forced-game): **Wer {EO:acc} hat, muss spielen**. Meist ist es ein gewöhnliches Sauspiel. Kontra darf dabei bei uns niemand geben."
    ask: muss-calls
    hand: EO HU H8 EA E9 GK G7 G8
  - id: gesperrt
    title: {en: "Gesperrt, and still a partner", de: "Gesperrt, und doch mit Partner"}
    say:
      en: "A hand that is [gesperrt](term:gesperrt) can normally only play alone. In a Muss it may call {ace:a} **without holding its suit**. So the others cannot be sure that the caller has one."
      de: "Wer [gesperrt](term:gesperrt) ist, kann sonst nur allein spielen. Im Muss-Spiel darf er {ace:a,acc} rufen, **ohne die Farbe zu haben**. Die anderen wissen also nicht sicher, ob er sie hat."
    ask: muss-calls
    hand: EO SU HK H7 GA GZ G9 G7
  - id: ten
    title: {en: "Nothing left to call?", de: "Nichts mehr zu rufen?"}
    say:
      en: "With {EA}, {GA} and {SA} in your own hand, you call **a ten** of these suits that you lack. With all three tens too, you call a king."
      de: "Hast du {EA:acc}, {GA:acc} und {SA:acc} selbst, rufst du **eine Zehn** dieser Farben, die dir fehlt. Hast du auch alle drei Zehner, rufst du einen König."
    ask: muss-calls
    hand: EO H9 EA EZ GA G8 SA S7
  - id: duties
    title: {en: "You hold the called ten", de: "Du hast die gerufene Zehn"}
    say:
      en: "{GZ} was called, and its suit is led for the first time. The called card has all the duties of a called {ace}."
      de: "Gerufen ist {GZ}, und die Farbe kommt zum ersten Mal. Die gerufene Karte hat alle Pflichten einer Rufsau."
    ask: legal-cards
    contract: muss-GZ
    hand: HO SU H8 GZ G7 EK E8 S9
    trick: G9
  - id: rank
    title: {en: "Still only a ten", de: "Trotzdem nur eine Zehn"}
    say:
      en: "{GZ} was called. It keeps its usual rank."
      de: "Gerufen ist {GZ}. Sie behält ihren gewohnten Rang."
    ask: trick-winner
    contract: muss-GZ
    trick: G9 GZ GA GK
  - id: practise
    drill: muss-calls
    rounds: 3
  - id: bock
    title: {en: "A Bock round", de: "Die Bockrunde"}
    say:
      en: "Other tables do throw the cards in, and raise the stakes: **the next four played games count double**. That is a [Bock](term:bock). What sets one off differs from table to table; at ours it is a deal in which all pass."
      de: "Andere Runden werfen zusammen und erhöhen den Einsatz: **Die nächsten vier gespielten Spiele zählen doppelt**. Das heißt [Bock](term:bock). Den Anlass legt jeder Tisch selbst fest; bei uns gibt es Bock, wenn alle passen."
    ask: settle
    options: &bock {all_pass: bock}
    contract: sauspiel-G
    declarer: 0
    doubler: true
    play: G9 G7 GA G8 SZ S9 H9 S7 SU H7 EO HA EA EK GO E7 HZ HO S8 H8 SO EZ GU EU E9 E8 GK HU GZ HK SK SA
  - id: queue
    title: {en: "Bock upon Bock", de: "Bock auf Bock"}
    say:
      en: "If all pass again, four more games join the queue. No game is doubled twice that way, and what is left at the end of the match lapses."
      de: "Passen wieder alle, kommen vier weitere Spiele dazu. Vierfach wird dadurch keines, und was am Ende der Partie übrig ist, verfällt."
    ask: doubled-hands
    options: *bock
    deals: [passed, played, played, passed, played]
  - id: practise-bock
    title: {en: "Keep count", de: "Zähl mit"}
    drill: doubled-hands
    options: *bock
    rounds: 2
