messages:
  slack.absent: Ich bin nicht in dieser Unterhaltung, daher ist nichts passiert. Füge mich mit `/invite @Tuppence` zu einem Channel hinzu oder schick mir eine Direktnachricht.
  slack.uncertain: Wenn hier keine Antwort erscheint, füge mich mit `/invite @Tuppence` zum Channel hinzu oder schick mir eine Direktnachricht.
