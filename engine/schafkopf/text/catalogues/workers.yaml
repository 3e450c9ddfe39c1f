# When the processes that share a command's work fail.

workers-not-started:
  en: "The worker processes could not start ({cause}). With --jobs 1 the command needs none."
  de: "Die Hilfsprozesse ließen sich nicht starten ({cause}). Mit --jobs 1 braucht der Befehl keine."
worker-ended:
  en: "A worker process could not start or ended early, perhaps for lack of memory. With --jobs 1 the command needs none."
  de: "Ein Hilfsprozess ließ sich nicht starten oder endete vorzeitig, vielleicht aus Speichermangel. Mit --jobs 1 braucht der Befehl keinen."
