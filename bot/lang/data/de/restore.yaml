# What a household is told after a restore, besides the time that it is back to.
messages:
  origin.restore: "nach einer Wiederherstellung"
  restored.loaded: "Die Bücher wurden aus einer Sicherung geladen und enthalten alles bis {1} um {2}. Falls ihr danach noch etwas gespeichert habt, tragt es bitte neu ein. Frühere Karten und Knöpfe gelten nicht mehr."
  restored.carried_over: "Wer seither entfernt wurde, bleibt entfernt, und was privat gestellt wurde, bleibt privat."
  restored.not_carried_over: "Ich kann nicht erkennen, was sich seither geändert hat. Wenn ihr danach einen Eintrag privat gestellt oder eine Anmeldung oder einen Chat getrennt habt, tut das bitte noch einmal."
  restored.confirm_members: "Vielleicht wurde seither jemand entfernt. {1}, bitte bestätige unten jedes Mitglied. Bis dahin kann es die Bücher nicht nutzen."
  restored.still_member: "Ist {1} ({2}) noch Mitglied? Wenn du bestätigst, hat die Person wieder Zugang. Wenn du abbrichst, bleibt sie ausgeschlossen."
