# German. The English file says how these lists are used. A compound word is also known by its start or its end.
categories:
  groceries: |
    lebensmittel, einkauf, einkäufe, einkaufen, eingekauft, wocheneinkauf, supermarkt, markt, wochenmarkt, bioladen, hofladen, bäcker, bäckerei, metzger, metzgerei, fleischer, getränke, getränkemarkt, kiosk, späti
    milch, brot, brötchen, semmel, eier, butter, käse, joghurt, quark, sahne, mehl, zucker, salz, reis, nudeln, müsli, marmelade, honig, olivenöl, fleisch, hack, hackfleisch, hähnchen, wurst, aufschnitt, schinken, fisch, lachs
    obst, gemüse, apfel, banane, erdbeere, kirsche, trauben, tomate, kartoffel, zwiebel, gurke, karotte, spargel, nüsse, schokolade, süßigkeiten, kekse, chips, saft, sprudel, mineralwasser, wein, sekt, kasten bier, kaffeebohnen
    klopapier, toilettenpapier, waschmittel, spülmittel, putzmittel, müllbeutel, windeln, futter
    penny, netto, norma, tegut, globus, marktkauf, famila, denns, alnatura, nahkauf, hofer, denner, volg, flink, picnic
    toast, brezen, baguette, margarine, frischkäse, haferflocken, hafermilch, tofu, salami, würstchen, grillfleisch, salat, paprika, zucchini, pilze, birne, orangen, mandarine, zitrone, melone, beeren, gewürze, essig, öl, konserven, limo, schnaps, gummibärchen, küchenrolle, taschentücher, katzenstreu, pfand
  eating_out: |
    essen, essen gehen, mittagessen, mittag, abendessen, frühstück, kantine, mensa, imbiss, kneipe, biergarten, gasthaus, wirtshaus, brauhaus, eisdiele, trinkgeld, lieferdienst, lieferando
    kaffee, tee, kakao, bier, glühwein, kuchen, torte, eis, döner, pommes, currywurst, bratwurst, schnitzel, brezel, breze, suppe, italiener, grieche, chinese, inder, asiate, mäcces, nordsee, vapiano, backwerk
    mittagstisch, brotzeit, vesper, abendbrot, belegtes brötchen, leberkäse, dürüm, flammkuchen, waffel, berliner, feierabendbier, aperol, radler, weinstube, gaststätte, lokal, raststätte, schulessen, essensgeld
    jause
  transport: |
    tanken, getankt, vollgetankt, tankstelle, tankfüllung, benzin, sprit, ladesäule, parken, parkhaus, parkschein, parkgebühr, parkplatz, parkticket, maut, strafzettel, knöllchen, blitzer
    bahn, zug, u bahn, s bahn, straßenbahn, fahrkarte, fahrschein, monatskarte, tageskarte, bahncard, deutschlandticket, bahnticket, zugticket, busticket, 49 euro ticket, taxifahrt, bahnfahrt, autofähre, öpnv
    auto, kfz, kfz versicherung, autoversicherung, werkstatt, tüv, inspektion, reifen, reifenwechsel, ölwechsel, waschanlage, autowäsche, fahrschule, fahrstunde, fahrradreparatur, carsharing
    db, deutsche bahn, bvg, mvg, mvv, hvv, rmv, öbb, sbb, aral, jet, omv, agip, adac
    ice, regio, nahverkehr, jobticket, einzelticket, roller, motorrad, bremsen, scheibenwischer, motoröl, frostschutz, bußgeld, anwohnerparken, leasing, schlauch, pickerl
  housing: |
    miete, nebenkosten, hausgeld, hypothek, grundsteuer, kaution, hausrat, hausratversicherung, handwerker, klempner, elektriker, maler, schornsteinfeger, schlüsseldienst, putzfrau, putzhilfe, gärtner, umzug, renovierung
    baumarkt, wandfarbe, farbe, schrauben, glühbirne, obi, bauhaus, hornbach, toom, hagebau
    garten, blumenerde, rasenmäher, dünger, dachdecker, schreiner, tischler, installateur, hausmeister, wartung, tapete, fliesen, laminat, dübel, schlüssel, wohnung, stellplatz, hauskredit
  utilities: |
    strom, gas, wasser, abwasser, heizung, heizöl, heizkosten, fernwärme, müllabfuhr, müllgebühren, stadtwerke, abschlag, handy, handyvertrag, handyrechnung, telefon, mobilfunk, guthaben, dsl, gez, rundfunk, rundfunkbeitrag
    telekom, congstar, 1&1, vattenfall, enbw, swisscom
  health: |
    gesundheit, apotheke, arzt, ärztin, zahnarzt, zahnreinigung, krankenhaus, krankenkasse, krankenversicherung, zuzahlung, rezept, medikament, tabletten, hustensaft, nasenspray, pflaster, salbe, impfung, sonnencreme
    brille, kontaktlinsen, optiker, therapie, krankengymnastik, osteopathie, fitnessstudio, mcfit, fielmann, docmorris
    heilpraktiker, logopädie, ergotherapie, einlagen, zahnspange, schmerzmittel, ibu, vitamine, augentropfen, fiebersaft, tampons, binden, labor, aok, barmer
  shopping: |
    kleidung, klamotten, schuh, stiefel, hose, hemd, bluse, pulli, pullover, jacke, mantel, kleid, socke, mütze, schal, unterwäsche, tasche, rucksack, koffer, schirm, schmuck, geschenk, blume, blumenstrauß, kerze
    spielzeug, buch, bücher, zeitung, zeitschrift, hefte, stifte, schreibwaren, schulsachen, druckerpatrone, drucker, kopfhörer, kabel, hülle, handyhülle, batterie, fernseher, möbel, regal, stuhl, lampe, matratze, bettwäsche, handtücher, teppich, pflanze, pfanne
    staubsauger, waschmaschine, kaffeemaschine, kühlschrank, werkzeug, fahrrad, helm, deko, drogerie, zahnpasta, duschgel, deo, kosmetik, parfüm
    dm, rossmann, müller, douglas, saturn, thalia, hugendubel, deichmann, tchibo, kik, tedi, xxxlutz
    sandalen, gummistiefel, rock, anzug, strumpfhose, handschuhe, badeanzug, gürtel, schlafanzug, ranzen, trinkflasche, brotdose, puppe, kuscheltier, bastelzeug, bastelsachen
    kalender, papier, rahmen, kissen, decke, vorhang, schrank, bett, geschirr, topf, messer, wasserkocher, föhn, ladegerät, tastatur, maus, kinderwagen, kindersitz, zahnbürste
    seife, rasierer, creme, fressnapf, ernstings, takko, geburtstagskarte, grußkarte, speicherkarte, grafikkarte, geldbeutel, portemonnaie, geldbörse
  shopping_perhaps: otto, galeria, kaufhof, karstadt, galaxus, kleinanzeigen, flohmarkt
  fun: |
    freizeit, kino, kinokarte, konzert, oper, ausstellung, tierpark, freizeitpark, schwimmbad, freibad, hallenbad, schwimmen, therme, kegeln, klettern, bouldern, minigolf, fußball, stadion, skipass, verein, vereinsbeitrag
    spiel, disco, kirmes, weihnachtsmarkt, ausflug, musikschule, klavierunterricht, dazn, eventim
    zirkus, kabarett, spaßbad, eislaufen, schlittschuhlaufen, reiten, turnen, tanzen, tanzkurs, schwimmkurs, handball, volksfest, rummel, oktoberfest, seilbahn, bücherei, bibliothek
  fun_perhaps: eintritt, karten, geburtstag
  travel: reise, urlaub, flug, flüge, flugticket, unterkunft, übernachtung, ferienwohnung, ferienhaus, jugendherberge, pension, campingplatz, mietwagen, gepäck, kurtaxe, reisepass, visum, eurowings, condor, tui
  salary: gehalt, lohn, rente, kindergeld, elterngeld, weihnachtsgeld, urlaubsgeld, prämie, honorar, zinsen, dividende, bafög, nebenjob
  other: |
    friseur, frisör, reinigung, tierarzt, kita, kindergarten, hort, schule, klassenfahrt, nachhilfe, kurs, taschengeld, versicherung, haftpflicht, steuer, gebühr, rechnung, beitrag, abo, spende, porto, briefmarke, paket, post, reparatur, zigaretten, tabak
    haare, haarschnitt, maniküre, fußpflege, nagelstudio, schneider, schuster, wäscherei, tagesmutter, klassenkasse, kopiergeld, passfotos, ausweis, anwalt, notar, steuerberater, kredit, rate, versand, kram, zeug, sachen
