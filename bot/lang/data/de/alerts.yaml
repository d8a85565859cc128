# The words by which bank alerts are read. Letter case and accents do not count. The English file explains the lists.
alerts:
  paid: |
    bezahlt, gezahlt, abgebucht, belastet, ausgegeben, gesendet, abgehoben, eingezogen, eingesetzt, überwiesen an, hast überwiesen
    abgegangen, zahlung erhalten für, bestellung erhalten, bestellung ist eingegangen
  purchase: |
    zahlung, kartenzahlung, kreditkartenzahlung, umsatz, kartenumsatz, kreditkartenumsatz, einkauf, kauf, lastschrift, abbuchung
    belastung, überweisung, überwiesen, echtzeitüberweisung, dauerauftrag, bestellung, transaktion, abhebung, bargeldabhebung
    auszahlung, bargeldauszahlung, ausgang, geldausgang, zahlungsausgang, buchung, beleg, fahrt
    bezahlung
  received: |
    erhalten, gutgeschrieben, eingegangen, empfangen, bekommen, hat dir, hat ihnen
  credit: |
    gutschrift, eingang, geldeingang, zahlungseingang, gehaltseingang, gehalt, lohn, einzahlung, zinsen, eingehende
  refund: |
    erstattung, rückerstattung, erstattet, zurückerstattet, rückzahlung, zurückgezahlt, rückbuchung, zurückgebucht, storno, retoure
    händlergutschrift
    zurückbekommen, zurückerhalten, zurücküberwiesen, geld zurück
  declined: |
    verweigert, zurückgewiesen, gestoppt, blockiert
    abgelehnt, fehlgeschlagen, nicht ausgeführt, nicht durchgeführt, nicht erfolgreich, nicht möglich, konnte nicht, nicht genehmigt
    nicht ausreichend, mangels deckung, gesperrt, storniert, abgebrochen, nicht eingelöst
  not_yet: |
    fällig, wird am, werden am, wird morgen, werden wir, buchen wir, geplant, geplante, bevorstehende, erinnerung, zahlungserinnerung
    fordert, angefordert, anforderung, zahlungsanforderung, zahlungsaufforderung, bittet, anfrage, geldanfrage, bitte überweisen
    bitte zahlen, bitte bestätigen, bitte bestätige, bestätige, bestätigen sie, freigeben, freigabe, abrechnung, kreditkartenabrechnung
    steht bereit
  doubt: |
    nicht, morgen, voraussichtlich, möchte, ist verfügbar, liegt bereit, steht an
    bitte
    wird, werden, kann, können, soll
    beträgt
  advert: |
    angebot, sichern, sichere, bis zu, rabatt, gutschein, kredit, ratenkredit, prämie, bonus, gewinnen, gewinne, sparen, spare, aktion
    empfehlen, beantragen, schon ab
  neutral: |
    postleitzahl, rabattcode, gutscheincode
  balance: |
    letzter umsatz, letzte buchung
    kontostand, saldo, guthaben, verfügbar, verfügbarer, verfügbares, verfügungsrahmen, limit, kreditlimit, restlimit, dispo
    kreditrahmen, unterschritten, überschritten
    diesen monat, in diesem monat
  extra: |
    gebühr, gebühren, entgelt, mwst, ust, versand, versandkosten, zwischensumme, trinkgeld, lieferkosten
  total: |
    gesamt, gesamtbetrag, gesamtsumme, summe, endbetrag, gesamtpreis, rechnungsbetrag, bestellwert
  card: |
    karte, kreditkarte, debitkarte, girocard, visa, mastercard, visacard, kartennummer
  account: |
    konto, girokonto, kto, iban, tagesgeldkonto
  ending: |
    endet auf, endend auf, endung, endziffern, endziffer, endnummer
  voice: |
    ihr, ihre, ihrer, ihrem, ihren, ihres, ihnen, dein, deine, deiner, deinem, deinen, du hast, sie haben, hat dir, vielen dank für
    danke für
  formal: |
    hat dir, hat ihnen
    erfolgreich, ausgeführt, belastet, gutgeschrieben, abgebucht, eingegangen, autorisiert, umsatz, kartenumsatz, kreditkartenumsatz
    kartenzahlung, transaktion, in höhe von, zahlung von, zahlung über, überweisung von, überweisung über, lastschrift, gutschrift
    geldeingang, zahlungseingang, beträgt, abgelehnt, händler, verwendungszweck, bestellnummer, gesamtbetrag, zwischensumme, du hast
    sie haben, wurde, wurden, fordert, effektiver, jahreszins
  small_print: |
    nicht von ihnen, nicht von dir, nicht sie, falls, wenn sie, wenn du, bei fragen, sperr-notruf, rufen sie, hotline, mehr infos
    weitere informationen, https, www
  chatty: |
    ich, mein, meine, meinen, meiner, mir, mich, hab, privat, geteilt, teilen, schatz, mama, papa, schuldest
  greeting: |
    hallo, guten tag, liebe, lieber, herr, frau
  reference: |
    referenz, ref, nr, nummer, bestellnummer, transaktionscode, autorisierungscode, genehmigungscode, verwendungszweck
  cash_machine: |
    geldautomat, geldautomaten, bargeldabhebung, bargeldauszahlung, abgehoben, abhebung
  card_bill: |
    ausgleich ihrer kreditkarte, ausgleich deiner kreditkarte
  yesterday: |
    gestern
  at: |
    bei, händler
  to: |
    an, empfänger, zugunsten, zahlungsempfänger
  from: |
    von, absender, auftraggeber
  about: |
    für, durch, von
  filler: |
    der, die, das, den, dem, des, ein, eine, einen, einer, am, um, uhr, in, im, mit, auf, über, und, ist, sind, hat, haben, hast, wir
    sie, du, es, vom, zum, zur, heute, soeben, gerade, neue, neuer, neues, betrag, datum, höhe, vielen, dank, danke, bitte, info, geld
    artikel
  secret_code: |
    tan, mtan, smstan, pushtan, einmalpasswort, einmalcode, einmalkennwort, einmal-passwort, einmal-code, bestätigungscode
    sicherheitscode, verifizierungscode, freigabecode, aktivierungscode, anmeldecode, authentifizierungscode, freischaltcode, prüfcode
    zugangscode, sms-code
  any_code: |
    code, pin, passwort, kennwort
  secrecy: |
    nicht weiter, niemals weiter, niemandem, an niemanden, nie weiter, gültig, geben sie, zur bestätigung, zur freigabe
  code_link: |
    lautet, ist
  code_topic: |
    anmelden, anmeldung, einloggen, gerät, geräts, aktivieren, aktivierung, registrieren, registrierung, identität, verifizieren
    verknüpfen, freischalten, zurücksetzen, online-banking, onlinebanking
  done: |
    erfolgreich, ausgeführt, autorisiert, genehmigt, gebucht, verbucht, getätigt, erfolgt, durchgeführt, abgeschlossen, verarbeitet
    überwiesen, vorgemerkt, registriert, ist da, danke für, vielen dank für
  memo: |
    mitteilung, nachricht, verwendungszweck, betreff, notiz
  approval: |
    frei, freigeben, freizugeben, freigabe, bestätigen, bestätige, bestätigung erforderlich, genehmigen, autorisieren, wartet
    warten auf, waren sie das, warst du das
  use_code: |
    gib, geben sie, verwende, verwenden sie, nutze, nutzen sie, benutze, benutzen sie, tippe
messages:
  ask.digits: "Zu welchem Konto gehören die Ziffern {1}? Ich merke mir deine Antwort."
  note.digits: "Meldungen mit den Ziffern {1} gehen ab jetzt auf {2}."
  alert.secret: "Das sieht nach einem Einmalcode oder einem Schlüssel aus. Ich habe es deshalb weder gelesen noch behalten. Am besten löschst du deine Nachricht."
  alert.no_payment: "In dieser Meldung finde ich keine ausgeführte Zahlung, deshalb wurde nichts gespeichert. Wenn du bezahlt hast, schreib es so: `Kaffee 3,50`."
  refusal.unclear_alert: "Aus dieser Meldung erkenne ich nicht, ob Geld kam oder ging, deshalb wurde nichts gespeichert. Schreib es so: `Kaffee 3,50` oder `+50 Geschenk`."
