# The words of questions and filters. The English file describes each list.
questions:
  ordinal_ends: [te, ten, ter]
  lists:
    small: |
      der, die, das, den, dem, des, ein, eine, einen, einem, einer, im, in, am, an, auf, aufs, für, fürs, fuer, bei, beim, von, vom, mit, zu, zum, zur, und, oder, aus, ins, um, über, per, pro, s
      unser, unsere, unserem, unseren, unserer, unseres, mein, meine, meinem, meinen, meiner, alle, allen, aller, während, innerhalb, nach
    filler: |
      wir, uns, ich, mir, mich, du, ihr, es, man, sie, da, dort, hier, dafür, davon, dabei, daran, darauf, dazu, denn, eigentlich, eigtl, eig, mal, bitte, danke, hallo, hi, hey, na, also, so, schon, bereits, noch
      bisher, bislang, bis jetzt, bis dato, jetzt, gerade, grad, grade, aktuell, aktuelle, aktueller, derzeit, momentan, zurzeit, im moment, nun, genau, ungefähr, etwa, ca, circa, rund, nur, allein, auch, doch, wohl, halt, eben, kurz, schnell
      ist, sind, war, waren, wars, ists, bin, sein, gewesen, wurde, wurden, wird, werden, worden, hat, hab, habe, hast, habt, hatte, hatten, hats, gibt, gibts, gab, gabs, kann, kannst, können, könntest, darf, dürfen, möchte, will, würde, gern, gerne
      sag, sage, sagen, sags, wissen, weißt, check, checken, guck, schau, schauen, nachschauen, rechne, rechnen, ausrechnen, brauche, frage, wie, wies, wo, wohin, geld, kohle, sachen, zeug, dinge, kram, alles, ganz, ganze, ganzen, ganzes, komplett, komplette
      ging, gingen, geht, gehts, gehen, gegangen, kam, kamen, kommt, kommen, gekommen, lag, lagen, beträgt, betrug, betrugen, betragen, belaufen, beliefen, sich, macht, machen, gemacht, sieht, siehts, sehen aus, aussehen, steht, stehts, stehen, läuft, fiel, fielen, fließt, floss
      drauf, drin, raus, weg, rein, ab, hin, her, los, je, jemals, überhaupt, wieder, nochmal, immer, dann, aber, ja, bereich, thema, sachen wie, punkto, einzeln, einzelne, einzelner, einzelnen, einzel, hoch, viel, viele, gut, familie, haushalt, etwas, irgendwas, lang, lange, zeit, mal so, gebucht, erfasst, eingetragen, bestellt, besucht, rechnung, aller zeiten, laden, datum, höhe, rahmen, plan, gehabt, rum, herum
      bloß, grob, echt, wirklich, tatsächlich, sonst, erstmal, vielleicht, moin, servus, ey, hm, ach, ok, okay, sagmal, verrate, verrat, verraten, nenn, nenne, nennen, prüf, prüfe
      nachsehen, gucken, interessiert, interessieren, wüsste, wollte, wollen, muss, müssen, mussten, könnte, konnten, hätte, hätten, wäre, wären, ergibt, ergeben, ergab, ausgemacht
      angesammelt, gelandet, landen, landete, schaut, schauts, aussieht, befindet, befinden, genutzt, benutzt, verwendet, gegessen, getrunken, gefahren, geleistet, gegönnt, angeht
      betrifft, bezüglich, bzgl, wegen, durch, vorbei, dran, darin, drüber, damit, einmal, einmalige, einziger, einzige, wert, preis, topf, rubrik, laufe, gesamtes, kompletten, dein
      deine, gemeinsam, gemeinsamen, beide, soweit, so weit, bis heute, stand heute, stand jetzt, inzwischen, mittlerweile, sache, ding, n, ne, nen, nem, wars, gings, kams, simma
      hamma
    beyond: nicht, kein, keine, ohne, außer, ausser, abgesehen, nie, soll, sollen, sollten, leisten, nächste, nächsten, nächster, warum, wieso, lösche, löschen, ändere, ändern, setze, prozent, täglich, jährlich, pro tag, am tag, pro jahr
    request: kannst, könntest, kann, können, könnte, würdest, bitte
    how_much: wie viel, wieviel, wiviel, wie viel geld, wieviel geld, wie hoch, wie teuer, wv, wievel, wie groß, welche summe, welchen betrag
    how_many: wie oft, wie viele, wieviele, wie häufig, anzahl, wie viele male, wievielmal, wie viel mal
    what: was, wofür, wofuer, worauf, für was
    which: welche, welcher, welches, welchem, welchen
    who: wer, wem, wen, wer von uns
    when: wann, wie lange ist es her, wie lange her, an welchem tag, seit wann
    total: insgesamt, insg, gesamt, gesamte, gesamten, summe, zusammen, total, in summe, gesamtsumme, betrag, gesamtbetrag, alles in allem, unterm strich, übersicht, überblick, aufschlüsselung, zusammengerechnet, zusammengekommen, summiere, bilanz
    spend: |
      raus, drauf gingen, lief, liefen, gelaufen, ausgabe
      ausgegeben, ausgeben, ausgaben, ausgegebn, ausgeg*, gaben, geben, gebe, gab ich, kosten, kostet, kostete, kosteten, gekostet, bezahlt, bezahlen, gezahlt, zahlen, zahlten, zahle, draufgegangen, drauf gegangen, drauf gehen, draufgehen, draufging
      rausgegangen, rausgehauen, rausgeworfen, rausgeschmissen, weggegangen, verbraten, verballert, verpulvert, verprasst, verjubelt, verbraucht, verplempert, verbrannt, verfressen, gelassen, liegen lassen, liegen gelassen, dagelassen, geblecht, gelöhnt, hingelegt
      hingeblättert, investiert, gesteckt, reingesteckt, geflossen, angefallen, fällig, abgebucht, abgegangen, aufgewendet, verschlungen, auf den kopf gehauen, losgeworden, unkosten, aufwand, belastet, meine ausgaben, ich ausgegeben
      verschleudert, verschwendet, verjuxt, verblasen, springen lassen, abgedrückt, berappt, ausgelegt, rausgeballert, gefressen, geschluckt, zu buche, bezahlte, bezahlten, zahlte
    buy: gekauft, eingekauft, kaufen, geholt, besorgt, geshoppt, angeschafft
    income: einnahmen, einnahme, einkommen, einkünfte, eingänge, geldeingang, geldeingänge, verdienst, zahlungseingänge
    earn: rein, herein, verdient, verdienen, eingenommen, nehmen, reingekommen, rein gekommen, reinkam, hereingekommen, eingegangen, bekommen, erhalten, gekriegt, kam rein, kommt rein
    refund: erstattung, erstattungen, rückerstattung, rückerstattungen, erstattet, zurückbekommen
    transfer: umbuchung, umbuchungen, umgebucht, überwiesen, abgehoben, abhebungen
    loan: darlehen, verliehen, geliehen
    list: liste, auflisten, auflistung, aufgelistet, aufstellung, aufzählen, aufführen, einzelposten, im einzelnen, im detail, verlauf, jede, jeden, jeder, suche, such, finde, auszug, einzeln
    show: zeig, zeige, zeigen, zeigst, anzeigen, sehen, gib, gib mir, her mit, schick, alle, sämtliche
    entries: buchungen, einträge, zahlungen, einkäufe, käufe, transaktionen, umsätze, posten, bestellungen, besuche, belege, abbuchungen, anschaffungen, ausgaben, rechnungen
    entry: buchung, eintrag, zahlung, einkauf, kauf, ausgabe, transaktion, bestellung, besuch, anschaffung, abbuchung, einzelausgabe, einzelposten, posten, umsatz, bon, beleg, brocken, letzte mal, letztes mal, letzten mal, zuletzt
    largest: größt*, groesst*, höchst*, hoechst*, teuerst*, dickst*, fettest*, top, maximum, am teuersten
    smallest: kleinst*, niedrigst*, billigst*, günstigst*
    earliest: ältest*, erste, erster, ersten, erstes, zuerst, erstmals
    average: |
      durchschnitt, durchschnittlich*, schnitt, im schnitt, im durchschnitt, im mittel, mittelwert, monatsschnitt, monatsdurchschnitt, monatlich*, pro monat, im monat, jeden monat, je monat, normalerweise, üblicherweise, typischerweise, ø
      pro woche, wöchentlich, die woche im schnitt
    left: übrig, uebrig, über geblieben, bleibt, bleiben, geblieben, verbleibend*, verbleibt, rest, restlich*, verfügbar, offen, frei, noch ausgeben, luft, spielraum, zur verfügung, noch da, noch drin, noch über, haben wir noch, hab ich noch, habe ich noch, ist noch, geht noch, können wir noch, kann ich noch, dürfen wir noch, darf ich noch
    budget: budget, budgets, limit, überzogen
    balance: kontostand, kontostände, saldo, salden, guthaben, bestand, kassenstand, gespart, angespart, stand vom, stand auf, stand der, stand des, kontostands, stand
    have: haben, ham, hab ich, habe ich, liegt, liegen, besitzen, dabei
    owe: schuldet, schulde, schulden, schuldest, schuldig, quitt
    net_worth: vermögen, nettovermögen, gesamtvermögen
    compare: als, vergleich, vergleiche, vergleichen, verglichen, im vergleich, gegenüber, vs, gegen, unterschied
    more: mehr, über, ueber, höher, teurer, größer, meiste, meisten, am meisten, gestiegen
    less: weniger, unter, niedriger, billiger, günstiger, am wenigsten, gesunken
    at_least: mindestens
    at_most: höchstens, maximal, bis zu
    me: meine ausgaben, ich ausgegeben, persönlich, ich selbst
    follow_up: und, und was ist mit, was ist mit, und wie viel, wie siehts mit, dasselbe für, das gleiche für
    and: und, sowie
    from: von, vom, zeitraum
    since: seit, ab, seit dem
    to: bis zum, bis zur, bis einschließlich
    until: bis, bis zum
    before: vor
    after: nach
    between: zwischen
    this: dies, diese, diesen, diesem, dieser, dieses, laufende, laufenden, laufender, laufendes, aktuellen, aktuelles, aktueller, aktuelle
    last: letzte mal essen, letztes mal essen, zuletzt essen, letzte, letzten, letzter, letztes, letztem, vergangen*, vorige, vorigen, voriger, voriges, vorigem, zuletzt, letzte mal, letztes mal, letzten mal, neueste, neuesten, jüngste, jüngsten
    prior: davor, zuvor, vorher, vorherig*
    before_last: vorletzt*
    same: gleiche, gleichen, selben, selbe, derselbe, demselben
    ago_before: vor
    start: anfang, beginn
    end: ende
    by: nach, pro, je, aufgeteilt nach, sortiert nach
    at: bei, beim
    currency: euro, euros, eur, franken
  general: |
    tanken, getankt, benzin, sprit, kraftstoff, tankstelle, auto, parken, bahn, zug, fahrkarte, nahverkehr, werkstatt, benzinkosten, spritkosten, tankkosten, autokosten
    miete, mietkosten, hypothek, handwerker, baumarkt, garten, strom, stromkosten, stromrechnung, wasser, heizung, heizkosten, handy, telefon
    arzt, ärzte, arztkosten, zahnarzt, apotheke, medikament, fitnessstudio, kaffee, mittagessen, abendessen, frühstück, kantine, imbiss, kneipe, bäcker, bäckerei, getränke
    kleidung, klamotten, schuh, möbel, elektronik, buch, bücher, spielzeug, geschenk, drogerie, kino, konzert, flug, flüge, übernachtung, kita, versicherung, abo
  tables:
    pages:
      left: sicher ausgeben, bis zum gehalt, bis zum nächsten gehalt, bis zum zahltag, bis zum lohn, frei verfügbar
      upcoming: fällig, demnächst fällig, bald fällig, rechnungen stehen an, steht an, anstehende rechnungen, nächsten rechnungen, rechnungen sind fällig
      subscriptions: abos, abo, abonnements, laufenden abos
    periods:
      {weekend: wochenende, week: "pro woche, wöchentlich, die woche im schnitt", month: "monats, monates, im monat, pro monat", year: jahres, quarter: "quartal, quartals, vierteljahr", half: "halbjahr, hälfte, halben jahr, halbes jahr", period: zeitraum}
    whole_periods:
      year-0: heuer, diesjährig*
      year-1: vorjahr, vorjahres, letztjährig*
      month-1: vormonat, vormonats
      week-1: vorwoche
      day-0: heutige, heutigen
      day-1: gestrige, gestrigen
    starts: {year: "jahresanfang, jahresbeginn, neujahr", month: "monatsanfang, monatsbeginn, monatsersten", week: "wochenanfang, wochenbeginn"}
    months: {1: jan, 2: feb, 4: apr, 6: jun, 7: jul, 8: aug, 9: "sep, sept", 11: nov}
    nouns:
      category: kategorie, kategorien
      payee: empfänger, laden, läden, geschäft, geschäften, händler
      member: mitglied, mitglieder, mitgliedern, person, personen
      account: konto, konten, kontos
      tag: stichwort, stichwörter, stichwörtern
    accounts: {bank: "giros, girokontos", savings: "gespart, angespart, sparkontos, tagesgeldkontos, tagesgelds", cash: "kasse, bares, bargelds"}
    categories:
      groceries: lebensmittel, lebensmitteln, lebensmitteleinkauf, supermarkt, supermärkte, wocheneinkauf, nahrungsmittel, essen, einkaufen, essen und trinken
      eating_out: essen gehen, essengehen, essen gegangen, auswärts essen, auswärtsessen, auswärts, auswärts gegessen, außer haus, essen außer haus, restaurant, restaurants, gastronomie, gastro, lokal, essen waren, waren wir essen, lieferdienst, lieferdienste, essen gewesen, letzte mal essen, letztes mal essen, zuletzt essen, essen bestellen
      transport: transport, verkehr, mobilität, fahrtkosten, fahrten, verkehrsmittel, fortbewegung, fahrt
      housing: wohnen, wohnung, wohn, wohnkosten, haus, unterkunft
      utilities: nebenkosten, versorgung, versorger, betriebskosten, energie
      health: gesundheit, medizin, medizinisches
      shopping: shopping, shoppen
      fun: freizeit, spaß, spass, unterhaltung, vergnügen, ausgehen, hobbys, hobby, freizeitaktivitäten
      travel: reisen, reise, urlaub, urlaube, ferien, verreisen, verreist
      salary: gehalt, gehälter, lohn, löhne
      other: sonstiges, verschiedenes
