# German. The English file says what each list is for.
words:
  compounds: true
  plural_ends: [n, en, e, s, er]
  cash_account: Bargeld
  lists:
    paid: |
      bezahlt, gezahlt, zahlte, bezahlte, beglichen, geschickt, gegeben, geschenkt, abbezahlt, abgezahlt, getilgt, ausgeglichen, gelöhnt, berappt, zahle, bezahle, hingelegt
      hingeblättert
    spent: |
      ausgegeben, gekostet, kostete, kosteten, gespendet, geblecht, abgebucht, ausgelegt, dagelassen, ausgabe, angezahlt, gelassen, abgegangen, eingezogen, belastet, abbuchung
      lastschrift, verballert, verprasst, spendiert, weggegangen, runtergegangen, ging ab, fällig geworden
    bought: gekauft, geholt, besorgt, bestellt, gebucht, aufgeladen, verlängert, getankt, eingekauft, gegönnt, geshoppt, vollgetankt
    got: bekommen, gekriegt
    received: |
      bekommen, gekriegt, erhalten, verdient, verkauft, eingegangen, eingenommen, gekommen, einnahme, einnahmen, ist da, gutgeschrieben, ausgezahlt, ausbezahlt, gewonnen
      vertickt, verscherbelt, verkloppt, kassiert, geerbt, reingekommen, eingang, geldeingang, zahlungseingang, sind da, geschenkt bekommen, geschenkt gekriegt
    refunded: |
      erstattung, rückerstattung, erstattet, zurückerstattet, gutschrift, retoure, rückgabe, zurückbekommen, zurückgeschickt, geld zurück, umgetauscht, wiederbekommen
      wiedergekriegt, zurückgekriegt, zurückerhalten, wieder bekommen, zurück bekommen, zurück gekriegt, rückerstattet, retourniert, storniert, storno, rückbuchung
      zurückgesendet, zurückgebracht, reklamiert, reklamation, rücksendung, umtausch, entschädigung, pfand zurück, zurückgekommen, wiedergekommen, retour
    back: zurück, wieder drauf, zurueck
    moved: |
      umbuchen, umbuchung, umgebucht, überwiesen, überweisung, überweise, verschoben, verschiebe, übertrag, übertragen, transfer, eingezahlt, einzahlung, gespart, geschoben
      rübergeschoben, rüberüberwiesen, transferiert, umgeschichtet, zurückgebucht, zurückgeschoben, rübergebucht, ueberwiesen, umgelagert, überweisen, verschieben, zurückgeholt
    withdrew: abgehoben, abheben, abhebung, geldautomat, bankomat, gezogen, bargeldabhebung, barabhebung, entnommen, entnahme
    lent: geliehen, verliehen, geborgt, ausgeliehen, vorgestreckt, leihe
    repaid: zurückgezahlt, zurückbezahlt, zurückgegeben, zurücküberwiesen, rückzahlung
    split: geteilt, teilen, aufteilen, aufgeteilt, halbe halbe, gleichmäßig
    private: privat, geheim
    each: pro stück, je stück, das stück, jeweils, je, jeder, jede, jedes, jeden, pro

    from: von, vom, aus
    to: an, auf, aufs, nach, zu, zum, zur, ins, rüber auf, rüber aufs, richtung
    with: mit, per, über, zwischen, unter
    and: und, plus, sowie, außerdem, dann
    link: für, fürs, bei, beim, im, in, am, ans
    article: |
      der, die, das, den, dem, ein, eine, einen, einem, einer, mein, meine, meinem, meiner, meinen, unser, unserem, ne, nen, des, unsere, unserer, unseren, unseres, nem, ner
      meines
    filler: |
      war, waren, gerade, grad, eben, vorhin, noch, insgesamt, gesamt, zusammen, wieder, mal, ca, circa, etwa, knapp, bitte, übrigens, macht, wurde, wurden, haben, hab, habe
      mich, endlich, komplett, direkt, gleich mal, schnell, kurz, einfach, alles, hatte, hatten, musste, mussten, worden, nochmal
    opener: also, ach, ach ja, hallo, eintragen, notiere, vergessen
    self: ich, wir
    to_self: mir, uns
    has: hat
    due: bis, fällig, bis zum
    times: x, mal
    stating: ist, sind, bin, bist, seid, steht, liegt, kosten, scheint, gibt, bleibt, bleiben, verlangt, verlangen, nimmt, nehmen, zahlt, steigt, fällt, sinkt, gestiegen, erhöht, gesunken
    scheduled: arzt, zahnarzt, kinderarzt, schule, kita, abendessen, essen, kino, flug, zug, schwimmen, fußball, friseur
    ahead: in

    veto: |
      will, willst, wollen, wollte, werde, wird, werden, wirst, wäre, soll, sollen, sollte, sollten, kann, kannst, können, könnte, könnt, muss, musst, müssen, müsste, darf, möchte
      vielleicht, evtl, eventuell, wahrscheinlich, wohl, brauche, brauchen, braucht, brauch, lass, lasst, wenn, falls, ob, oder, hoffe, denke, glaube, schätze, warte, erinnere, denk, geplant
      nächste, nächsten, nächstes, nächster, später, bald, gleich, morgen, letztes jahr, früher, damals, normalerweise, immer, jeden, jede, jedes, pro, im monat, die nacht
      kostet, preis, preise, angebot, reduziert, günstig, günstiger, billig, billiger, teuer, teurer, bis zu, mindestens, höchstens, maximal, mehr als, weniger als, ab, übrig, statt
      schulde, schuldet, schuldest, kontostand, budget, limit, er, sie, du, ihr, dir, dich, euch, dein, deine, jemand, angeblich, sagt, meint, gesehen, gibt es, gibts, gibt's
      ändere, ändern, setze, setz, lösche, lösch, löschen, zeig, zeige, erhöhe, erstelle, korrigiere, kauf, kaufen, bring, mitbringen, hol, holen, abholen, nimm, ruf, schick, treffen, komm, gib
      gespart, ausgaben, übersicht, bericht
    asking: wie, was, wann, wo, warum, wieso, wer, welche, welcher, wieviel, ist, sind, hast, habt
    negation: nicht, kein, keine, keinen, nie, nein, statt, anstatt
    talk: |
      es, hier, da, dort, jetzt, schon, erst, nur, fast, sehr, echt, so, viel, viele, mehr, weniger, aber, weil, als, dass, doch, ja, danke, sorry, wie, was, wo, wann
      gut, super, toll, spät, früh, fertig, unterwegs, draußen, zuhause, daheim, los, seit, vor, bis, gegen, um, halb, viertel, ihm, ihn, sein, seine
      komme, kommt, kommen, fährt, fahre, fahren, geht, gehe, gehen, beginnt, startet, landet, öffnet, schließt, dauert, sitze, stehe, verspätung, abfahrt, ankunft
      gewonnen, verloren, gelaufen, geschlafen, geschafft, geworden, wiegt, termin, treffpunkt, training, note, fieber, akku, passwort, alt, stand
      wahnsinn, krass, irre, unglaublich, frechheit, schnäppchen, genau, stimmt, klar, leider, etwas, nichts, alles, ganz, warten, geparkt, stau, wach, wecker, beginn, ende, schluss, ergebnis, stand, temperatur, anpfiff
    unit: |
      uhr, std, stunde, stunden, minute, minuten, sekunden, tag, tage, tagen, nacht, nächte, woche, wochen, monat, monate, monaten, jahr, jahre, jahren, prozent
      gramm, liter, kilometer, meter, grad, leute, leuten, personen, kinder, gäste, mann, stück, stk, dutzend, schritte, punkte, seiten, tore, sterne, flaschen, packungen, er
      monatlich, wöchentlich, jährlich
    clock_lead: um, gegen, ab, bis, vor, nach, halb, seit
    numbered: |
      zimmer, raum, gleis, linie, nummer, seite, kapitel, tisch, platz, reihe, stock, etage, größe, kanal, staffel, folge, klasse, kw, wagen, ausfahrt, hausnummer, säule, saal

    ordinal_end: ten, ter, te

    date_lead: am, den, der, dem, vom
    ago_before: vor
    ago_after: her

    correcting: |
      nein, nee, ne, doch, ups, falsch, eigentlich, korrektur, ich meinte, meinte, es war, das war, es waren, das waren, das ist, ist, war, waren, sondern, lieber, als, unter
      ändere, ändern, mach, sollte, sein
  tables:
    account_names:
      bank: sparkasse, volksbank, dkb, comdirect, postbank, commerzbank
      savings: sparen, sparschwein, bausparvertrag, sparplan, depot
      cash: taschengeld, kasse
    accounts:
      bank: giro, girokonto, konto, bankkonto, gehaltskonto, hauptkonto, gemeinschaftskonto, bank, ec, ec karte, girocard, girokarte, debitkarte, bankkarte
      card: kreditkarte, kreditkarten, karte, kk, kreditkartenkonto, visakarte, visacard, visakonto, kartenzahlung, karten
      savings: |
        tagesgeld, tagesgeldkonto, tg, sparkonto, sparbuch, festgeld, festgeldkonto, erspartes, ersparten, ersparte, ersparnisse, ersparnissen, rücklage, rücklagen, notgroschen
        extrakonto
      cash: bar, bargeld, cash, geldbeutel, portemonnaie, portmonee, geldbörse, brieftasche, haushaltskasse, barzahlung
    fields: {total: "gesamt, total", amount: "betrag, preis, summe", date: datum, category: kategorie, account: konto, description: "beschreibung, text, titel", currency: währung}
    kinds: {expense: ausgabe, income: "einnahme, einnahmen, einkommen", refund: "erstattung, rückerstattung"}
    days:
      -3: vorvorgestern
      -2: vorgestern
      -1: gestern, gestern abend, gestern morgen, gestern früh, gestern mittag, gestern nachmittag, letzte nacht
      0: heute, heut, heute morgen, heute früh, heute mittag, heute nachmittag, heute abend
      1: morgen
      2: übermorgen
    weeks: {-1: "letzte woche, letzter woche, letzten woche, vorige woche, vergangene woche", 0: "diese woche, dieser woche", 1: "nächste woche, nächster woche"}
    relative_months: {-1: "letzter monat, letzten monat, vormonat, vorigen monat", 0: "dieser monat, diesen monat", 1: "nächster monat, nächsten monat"}
    shifts: {-1: "letzten, letzter, letzte, vorigen, vergangenen", 0: "diesen, dieser, kommenden", 1: "nächsten, nächster"}
    periods: {day: "tag, tage, tagen", week: "woche, wochen", month: "monat, monate, monaten", year: "jahr, jahre, jahren"}
    weekdays: {1: montag, 2: dienstag, 3: mittwoch, 4: donnerstag, 5: freitag, 6: "samstag, sonnabend", 7: sonntag}
    short_weekdays: {1: mo, 2: di, 3: mi, 4: do, 6: sa}
    months:
      {1: "januar, jänner", 2: februar, 3: "märz, maerz, mrz", 4: april, 5: mai, 6: juni, 7: juli, 8: august, 9: september,
       10: "oktober, okt", 11: november, 12: "dezember, dez"}
    numbers:
      {1: "ein, eins, eine, einen, einem, einer", 2: "zwei, zwo", 3: drei, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, 11: elf,
       12: zwölf, 13: dreizehn, 14: vierzehn, 15: fünfzehn, 16: sechzehn, 17: siebzehn, 18: achtzehn, 19: neunzehn, 20: zwanzig,
       30: dreißig, 40: vierzig, 50: fünfzig, 60: sechzig, 70: siebzig, 80: achtzig, 90: neunzig}
    multipliers: {100: hundert, 1000: "tausend, tsd", 1000000: "million, millionen, mio"}
    ordinals:
      {1: "erste, ersten, erster", 2: "zweite, zweiten, zweiter", 3: "dritte, dritten, dritter", 4: "vierte, vierten, vierter",
       5: "fünfte, fünften", 6: "sechste, sechsten", 7: "siebte, siebten", 8: "achte, achten", 9: "neunte, neunten", 10: "zehnte, zehnten",
       11: elften, 12: zwölften, 13: dreizehnten, 14: vierzehnten, 15: fünfzehnten, 16: sechzehnten, 17: siebzehnten, 18: achtzehnten,
       19: neunzehnten, 20: zwanzigsten, 30: dreißigsten}
    currencies:
      EUR: euronen, öcken, tacken, eu
      GBP | EGP: pfund
      CHF: franken, schweizer franken, stutz
      "| CHF": fr
      CZK SEK NOK DKK | ISK: kronen
      CZK: tschechische kronen
      DKK: dänische kronen
      SEK: schwedische kronen
      NOK: norwegische kronen
      INR | PKR LKR NPR: rupie, rupien
      RUB: rubel
      ILS: schekel
  clues:
    putting: |
      gepackt, gelegt, getan, geparkt, gesteckt, geschmissen, geworfen, geschaufelt, rübergepackt, rübergelegt, draufgepackt, gebucht, geschickt, gewandert, wandern, wandert
      gehen, ging, gingen, gegangen, läuft, lief, dauerauftrag
    saving: gespart, angespart, zurückgelegt, weggelegt, beiseite, beiseitegelegt, zur seite, auf die seite, hohe kante, auf die hohe kante, gebunkert, sparrate, weggepackt, angelegt
    depositing: eingezahlt, einbezahlt, einzahlung, einzahlen, bareinzahlung, bargeldeinzahlung, gebracht
    topping_up: aufgefüllt, aufgestockt, aufgeladen, gefüttert, nachgefüllt
    taking_out: |
      geholt, genommen, rausgenommen, rausgeholt, runtergenommen, runtergeholt, zurückgeholt, rübergeholt, abgezogen, angezapft, geplündert, abgezwackt, abgezweigt, holen, nehmen
      ran ans, angebrochen
    clearing: abbezahlt, abgezahlt, ausgeglichen, ausgleich, ausgleichen, getilgt, tilgung, beglichen, abgelöst, glattgestellt, auf null, genullt
    giving: geschenkt, gegeben, zugesteckt, geschickt, spendiert
    arriving: kam, kamen, angekommen, gelandet, drauf, ist drauf, ist da, sind da, eingetrudelt, eingetroffen, rein, gab, gabs, gab's, gab es, gekommen, reingekommen
    returning: zurückgegeben, zurückgebracht, zurückgeschickt, zurück gegeben, zurück geschickt, zurück gebracht
    bill: abrechnung, rechnung, zahlung, saldo, schulden, rate, ausgleich, monatsabrechnung, rückzahlung, abbuchung, tilgung
    cash_machine: geldautomat, geldautomaten, automat, automaten, bankomat, ec automat, bankautomat, bankautomaten, bargeldabhebung, barabhebung, schalter
    fee: gebühr, gebühren, jahresgebühr, entgelt, dispozinsen, sollzinsen, strafe, jahresbeitrag, kreditzinsen
    interest: zinsen, zins, zinsgutschrift, zinsertrag
    earning: |
      gehalt, bonus, prämie, weihnachtsgeld, urlaubsgeld, kindergeld, elterngeld, wohngeld, krankengeld, arbeitslosengeld, pflegegeld, geburtstagsgeld, verkauft, vertickt
      verscherbelt, verkloppt, verkauf, erlös, gewinn, gewonnen, verdient, eingenommen, einnahme, einnahmen, honorar, provision, dividende, dividenden, ausschüttung, erbe, geerbt
      sonderzahlung, gehaltsnachzahlung, gehaltseingang, gage, zuschuss, abfindung, unterhalt, aufwandsentschädigung, minijob, überstunden, geldgeschenk
    payer: |
      oma, omi, opa, mama, papa, mutter, vater, eltern, schwiegermutter, schwiegervater, schwiegereltern, tante, onkel, bruder, schwester, kunde, kundin, kunden, mieter, mieterin
      untermieter, untermieterin, chef, chefin, arbeitgeber, firma, finanzamt, familienkasse, käufer, nachbar, nachbarin, auftraggeber
    fund: topf, kasse, ziel, sparziel
    travel_paper: antrag, beantragt, botschaft, konsulat, reisepass, einreise, indien, türkei, ägypten, visum
    coded: passwort, kennwort, bestellung, buchung, sendung, kilometerstand, zählerstand, plz
    tip: trinkgeld
    surcharge: bedienung, mwst, mehrwertsteuer, steuer, aufschlag, zuschlag, servicegebühr, versand, liefergebühr
    percent: prozent
    included: inkl, inklusive, einschließlich, enthalten, inbegriffen, samt, schon drin
    on_top: plus, und, obendrauf, oben drauf, drauf, dazu, zzgl, zuzüglich, extra, noch, gegeben, draufgelegt
    discount: rabatt, nachlass, reduziert, abzüglich, minus, weniger, skonto
    place: auf, aufs, in, im
    outward: raus
    padding: |
      geld, kohle, rest, monat, monats, monatlich, monatliche, rüber, runter, übrig, übrige, restliche, ganze, offene, voll, paar, bisschen, was, online, neue, alte, leider, juhu
      erledigt, sofort, gleich
    everyday: bar, tg
    vague: bar, karte, karten, konto, bank, geldbeutel, portemonnaie, portmonee, geldbörse, brieftasche, tg
    excusable: |
      er, sie, ihr, gespart, übrig, statt, ab, gleich, teuer, günstig, reduziert, preis, angebot, wollte, jeden, immer, letztes jahr, ausgaben, kaufen, nächsten, brauchte, kostet
      hast, ist, sind, schulde, holen
    of_which: davon
