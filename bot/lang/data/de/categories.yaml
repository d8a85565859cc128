# German. The English file says how these lists are used. A compound word is also known by its start or its end.
categories:
  groceries: |
    lebensmittel, einkauf, einkäufe, einkaufen, eingekauft, wocheneinkauf, supermarkt, markt, wochenmarkt, bioladen, hofladen, bäcker, bäckerei, metzger, metzgerei, fleischer, getränke, getränkemarkt, kiosk, späti
    milch, brot, brötchen, semmel, eier, butter, käse, joghurt, quark, sahne, mehl, zucker, salz, reis, nudeln, müsli, marmelade, honig, olivenöl, fleisch, hack, hackfleisch, hähnchen, wurst, aufschnitt, schinken, fisch, lachs
    obst, gemüse, äpfel, apfel, banane, erdbeere, kirsche, trauben, tomate, kartoffel, zwiebel, gurke, karotte, spargel, nüsse, schokolade, süßigkeiten, kekse, chips, saft, sprudel, mineralwasser, wein, sekt, kasten bier, kaffeebohnen
    klopapier, toilettenpapier, waschmittel, spülmittel, putzmittel, müllbeutel, windeln, futter
    penny, netto, norma, tegut, globus, marktkauf, famila, denns, alnatura, nahkauf, hofer, denner, volg, flink, picnic
  eating_out: |
    essen, essen gehen, mittagessen, mittag, abendessen, frühstück, kantine, mensa, imbiss, kneipe, biergarten, gasthaus, wirtshaus, brauhaus, eisdiele, trinkgeld, lieferdienst, lieferando
    kaffee, tee, kakao, bier, glühwein, kuchen, torte, eis, döner, pommes, currywurst, bratwurst, schnitzel, brezel, breze, suppe, italiener, grieche, chinese, inder, asiate, mäcces, nordsee, vapiano, backwerk
  transport: |
    tanken, getankt, vollgetankt, tankstelle, tankfüllung, benzin, sprit, ladesäule, parken, parkhaus, parkschein, parkgebühr, parkplatz, parkticket, maut, strafzettel, knöllchen, blitzer
    bahn, zug, u bahn, s bahn, straßenbahn, fähre, fahrkarte, fahrschein, monatskarte, tageskarte, bahncard, deutschlandticket, bahnticket, zugticket, busticket, 49 euro ticket, fahrt, öpnv
    auto, kfz, kfz versicherung, autoversicherung, werkstatt, tüv, inspektion, reifen, reifenwechsel, ölwechsel, waschanlage, autowäsche, fahrschule, fahrstunde, fahrradreparatur, carsharing
    db, deutsche bahn, bvg, mvg, mvv, hvv, rmv, öbb, sbb, aral, jet, omv, agip, adac
  housing: |
    miete, nebenkosten, hausgeld, hypothek, grundsteuer, kaution, hausrat, hausratversicherung, handwerker, klempner, elektriker, maler, schornsteinfeger, schlüsseldienst, putzfrau, putzhilfe, gärtner, umzug, renovierung
    baumarkt, wandfarbe, farbe, schrauben, glühbirne, obi, bauhaus, hornbach, toom, hagebau
  utilities: |
    strom, gas, wasser, abwasser, heizung, heizöl, heizkosten, fernwärme, müllabfuhr, müllgebühren, stadtwerke, abschlag, handy, handyvertrag, handyrechnung, telefon, mobilfunk, guthaben, dsl, gez, rundfunk, rundfunkbeitrag
    telekom, congstar, 1&1, vattenfall, enbw, swisscom
  health: |
    gesundheit, apotheke, arzt, ärztin, zahnarzt, zahnreinigung, krankenhaus, krankenkasse, krankenversicherung, zuzahlung, rezept, medikament, tabletten, hustensaft, nasenspray, pflaster, salbe, impfung, sonnencreme
    brille, kontaktlinsen, optiker, therapie, krankengymnastik, osteopathie, fitnessstudio, mcfit, fielmann, docmorris
  shopping: |
    kleidung, klamotten, schuh, stiefel, hose, hemd, bluse, pulli, pullover, jacke, mantel, kleid, socke, mütze, schal, unterwäsche, tasche, rucksack, koffer, schirm, schmuck, geschenk, blume, blumenstrauß, kerze
    spielzeug, buch, bücher, zeitung, zeitschrift, hefte, stifte, schreibwaren, schulsachen, druckerpatrone, drucker, kopfhörer, kabel, hülle, handyhülle, batterie, fernseher, möbel, regal, stuhl, lampe, matratze, bettwäsche, handtücher, teppich, pflanze, pfanne
    staubsauger, waschmaschine, kaffeemaschine, kühlschrank, werkzeug, fahrrad, helm, deko, drogerie, zahnpasta, duschgel, deo, kosmetik, parfüm
    dm, rossmann, müller, douglas, saturn, thalia, hugendubel, deichmann, tchibo, kik, tedi, xxxlutz
  stores: otto, galeria, kaufhof, karstadt, galaxus, kleinanzeigen, flohmarkt
  fun: |
    freizeit, kino, kinokarte, konzert, oper, eintritt, ausstellung, tierpark, freizeitpark, schwimmbad, freibad, hallenbad, schwimmen, therme, kegeln, klettern, bouldern, minigolf, fußball, stadion, skipass, verein, vereinsbeitrag
    spiel, disco, kirmes, weihnachtsmarkt, ausflug, musikschule, klavierunterricht, dazn, eventim
  travel: |
    reise, urlaub, flug, flüge, flugticket, unterkunft, übernachtung, ferienwohnung, ferienhaus, jugendherberge, pension, campingplatz, mietwagen, gepäck, kurtaxe, reisepass, visum, eurowings, condor, tui
  salary: gehalt, lohn, rente, kindergeld, elterngeld, weihnachtsgeld, urlaubsgeld, prämie, honorar, zinsen, dividende, bafög, nebenjob
  other: |
    friseur, frisör, reinigung, tierarzt, kita, kindergarten, hort, schule, klassenfahrt, nachhilfe, kurs, taschengeld, versicherung, haftpflicht, steuer, gebühr, rechnung, beitrag, abo, spende, porto, briefmarke, paket, post, reparatur, zigaretten, tabak
