# The words of questions and filters. The English file describes each list.
questions:
  ordinal_ends: [º, o, ro, er, do, to]
  lists:
    small: el, la, los, las, lo, un, una, unos, unas, de, del, en, a, al, por, para, pa, con, y, e, o, mi, mis, nuestro, nuestra, nuestros, nuestras, durante, todo, toda, todos, todas, sobre, x
    filler: |
      nos, me, se, te, le, les, yo, nosotros, nosotras, tú, eso, esto, ahí, allí, aquí, es, son, era, fue, fueron, sido, ser, está, están, estamos, estoy, estuvimos, estado, estar, ha, han, he, hemos, has, había, hubo, habido, habíamos
      va, van, vamos, voy, ido, fuimos, fui, ir, iba, llevamos, llevo, lleva, llevan, ya, aún, todavía, ahora, ahora mismo, ahorita, actualmente, actual, hasta ahora, hasta la fecha, hasta el momento, de momento, por ahora, en este momento, a día de hoy
      dime, dinos, di, decir, decirme, dices, sabes, saber, quiero, quisiera, querría, necesito, puedes, podrías, puedo, podemos, mira, mirar, calcula, oye, hola, porfa, porfi, por favor, xfa, gracias, bueno, pues, vale, a ver, che, entonces, pero, si, solo, también
      más o menos, aproximadamente, aprox, exactamente, como, cómo, dónde, adónde, dinero, plata, pasta, lana, guita, cosas, cosa, tema, temas, concepto, hecho, hicimos, hice, hacer, hizo, tuvimos, tenido, tuve, vez, individual, único, única, sola, entero, entera, completo, completa
      algo, alguna, algún, mucho, bien, tal, anda, andamos, familia, sube, asciende, ascendió, ascienden, ascendieron, quedó en, registrado, apuntado, anotado, pedimos, pedido, visitamos, pasamos, siempre, historia, fecha, factura, tiempo, hasta hoy, parte, dentro, ando, usado, usamos
      subió, subieron, suben
      llegó, llega, llegamos, llevaba, supuso, supone, suponen, supuesto, representa, resultó, terminamos, acabamos, acabó, quedó, viene, estaba, estaban, estuvo, eran, sería
      soy, somos, hacemos, hecha, hechas, hechos, realizado, realizada, realizados, realizadas, puesto, pusimos, puse, echado, echamos, dado, dimos, comimos, cenamos, tomamos, pedí
      pasé, pisamos, estuve, recuérdame, acuerdas, cuéntame, indícame, consulta, revisa, comprueba, fíjate, gustaría, podés, puede, podría, decime, buenas, ey, eh, venga, tío, porfis
      plis, realmente, de verdad, en realidad, justo, casi, cerca, así, tanto, tan, muy, a la fecha, al final, a lo largo, en general, en concreto, en cuanto a, relacionado, relacionados
      solamente, únicamente, nada más, de golpe, puntual, juntos, entre todos, entre los dos, común, conjunta, apartado, valor, precio, cifra, situación, ese, esa, esos, esas, su
      sus, dinerito, exacto, exacta
    beyond: no, sin, excepto, salvo, aparte, nunca, debería, deberíamos, permitir, próximo, próxima, por qué, borra, borrar, elimina, cambia, cambiar, pon, añade, porcentaje, diario, al día, por día, anual, al año
    request: puedes, podrías, puede, pueden, podría, por favor
    how_much: cuánto, cuánta, cuanto dinero, cuánta plata, cuánta pasta, cto, cnto, qué tanto, a cuánto, cuant, kuanto
    how_many: cuántas veces, cuántos, cuántas, número de, con qué frecuencia
    what: qué, q, k, ke, en qué
    which: cuál, cuáles
    who: quién, quiénes, a quién
    when: cuándo, qué día, hace cuánto, cuánto hace, en qué fecha, desde cuándo, cuánto tiempo hace
    total: total, totales, en total, suma, suman, sumado, súmame, importe, monto, cantidad, resumen, desglose, global, en conjunto, acumulado
    spend: |
      gast*, gasto, gastos, gasté, pagamos, pagado, pagué, pagar, pagó, pagando, pagan, cost*, cuesta, cuestan, coste, costo, dejamos, dejado, dejé, se fue, se fueron, se nos fue, se nos fueron, se nos va, se nos van, se nos ha ido, se ha ido, se va, se me fue
      salió, salieron, salido, sale, fundido, fundimos, pulido, pulimos, soltado, soltamos, quemado, quemamos, invertido, invertimos, desembols*, destin*, egresos, salidas de dinero, cobraron, cobrado en, palmado, tirado, metido, metimos, patinamos, cargado, consumo, he gastado, mis gastos
      fundió, ventilado, derrochado, malgastado, reventado, aflojado, abonado, abonamos, se llevó, se lleva, se han ido, se nos han ido, se comió, volado, voló, volaron, se van, dedicado
      dedicamos
    buy: compramos, comprado, compré, comprar
    income: ingresos, ingreso, ganancias, entradas de dinero, mis ingresos
    earn: ingresamos, ingresado, ingresé, ingresó, ingresaron, ganamos, ganado, gané, cobramos, cobrado, cobré, entró, entrado, entraron, entra, recibimos, recibido, recibí
    refund: reembolso, reembolsos, devolución, devoluciones, devuelto, devolvieron
    transfer: traspaso, traspasos, transferencia, transferencias, transferido, retiradas, sacamos, sacado
    loan: préstamos, prestado, prestamos
    list: lista, listado, listar, lístame, enumera, detalle, detalla, detállame, detallado, uno por uno, una por una, uno a uno, una a una, historial, relación, busca, búscame, cada, extracto
    show: muestra, muéstrame, mostrar, mostrame, muestras, enseña, enséñame, enseñas, ver, dame, pásame, saca, sácame, ponme, mándame
    entries: movimientos, apuntes, pagos, compras, cargos, transacciones, operaciones, pedidos, registros, tickets, recibos, visitas, entradas, gastos
    entry: movimiento, apunte, pago, compra, cargo, transacción, operación, ticket, recibo, visita, última vez, primera vez
    largest: mayor, mayores, más grande, más grandes, más caro, más cara, más caros, más caras, más alto, más alta, más altos, más altas, más gordo, más gorda, más fuerte, más elevado, más costoso, más costosa, más importante, máximo, top, más bestia
    smallest: menor, menores, más pequeño, más pequeña, más barato, más barata, más bajo, más baja, mínimo
    earliest: primer, primera, primero, más antiguo, primera vez
    average: media, de media, en media, medio, promedio, en promedio, mensual, mensuales, mensualmente, al mes, por mes, cada mes, normalmente, solemos, suelo, por semana, a la semana, semanal
    left: queda, quedan, quedando, resta, restan, restante, sobra, sobran, disponible, margen, podemos gastar, puedo gastar, falta, quedado, quedaría, nos sobró, sobró
    budget: presupuesto, presupuestos, presu, ppto, límite
    balance: saldo, saldos, balance, ahorrado, ahorrados, fondos
    have: tenemos, tengo, tiene, hay, encima
    owe: debe, debo, deben, debemos, debes, deuda, deudas, en paz
    net_worth: patrimonio, patrimonio neto
    compare: comparado, comparada, comparación, compara, comparar, frente, respecto, vs, contra, diferencia, más que, menos que
    more: más, más de, más que, superior, superiores, encima de, por encima de, mayor a, mayores a, mayores de, subido
    less: menos, menos de, menos que, inferior, inferiores, por debajo de, menores de, menores a, bajado
    at_least: al menos, como mínimo
    at_most: como mucho, como máximo
    me: gasté, he gastado, mis gastos, mis ingresos, gané, personalmente
    follow_up: y, y qué tal, qué tal, lo mismo para
    and: y, e
    from: de, del
    since: desde, a partir, en adelante
    to: a, al
    until: hasta
    before: antes
    after: después
    between: entre
    this: este, esta, estos, estas, actual, presente, en curso, lo que va de, lo que va del, lo que llevamos de, lo que llevamos del
    last: pasado, pasada, pasados, pasadas, último, última, últimos, últimas, última vez, reciente, recientes, más reciente
    prior: anterior, previo, previa, de antes
    before_last: antepasado, antepasada
    same: mismo, misma, mismas, estas alturas
    ago_before: hace
    ago_after: atrás
    start: principio, principios, inicio, inicios, comienzo, comienzos, primeros de, que empezó
    end: fin, final, finales
    by: por, según
    currency: euro, euros, eur, pesos, pavos, dólares
  general: |
    gasolina, combustible, gasoil, nafta, gasolinera, coche, carro, aparcamiento, autobús, metro, tren, peaje, transporte público
    alquiler, renta, arriendo, hipoteca, luz, electricidad, agua, calefacción, teléfono, móvil, celular
    dentista, farmacia, medicina, medicamento, gimnasio, café, desayuno, almuerzo, cena, comida a domicilio, panadería
    ropa, zapato, mueble, electrónica, libro, juguete, regalo, cine, concierto, teatro, vuelo, alojamiento, guardería, seguro, suscripción
  tables:
    pages:
      left: hasta cobrar, hasta que cobre, hasta que cobremos, hasta la nómina, hasta el sueldo, hasta el próximo sueldo, hasta la próxima nómina, hasta el día de pago
      upcoming: próximos pagos, próximas facturas, próximos recibos, facturas vienen, facturas vencen, pagos pendientes, vence pronto, saldo previsto
      subscriptions: suscripciones, suscripción, cargos recurrentes
    periods: {month: "al mes, por mes", weekend: "fin de semana, finde", week: "por semana, a la semana, semanal", fortnight: quincena, quarter: trimestre, half: "semestre, mitad", year: anio, period: "periodo, fechas"}
    ordinals: {1: primera, 2: segunda, 3: tercera}
    months: {2: feb, 6: jun, 7: jul, 9: "sep, sept", 10: oct, 11: nov}
    accounts: {savings: "ahorrado, ahorrados"}
    nouns:
      category: categoría, categorías, rubro, partida
      payee: tienda, tiendas, comercio, comercios, establecimiento
      member: miembro, miembros, persona, personas
      account: cuenta, cuentas
      tag: etiqueta, etiquetas
    categories:
      groceries: supermercado, supermercados, súper, comida, alimentación, alimentos, comestibles, la compra del súper, compra semanal, hacer la compra, hicimos la compra, en la compra, de la compra, para la compra, mercado, despensa, mandado, víveres
      eating_out: restaurante, restaurantes, comer fuera, comidas fuera, comida fuera, comiendo fuera, comimos fuera, comido fuera, cenar fuera, cenas fuera, cenamos fuera, comer afuera, comimos afuera, salir a comer, salir a cenar, salimos a comer, salimos a cenar, bares, restauración, comer fuera de casa, comer por ahí
      transport: transporte, transportes, movilidad, desplazamientos
      housing: vivienda, casa, piso, hogar
      utilities: suministros, servicios, facturas, servicios básicos, servicios públicos, facturas de casa, recibos de casa
      health: salud, médicos, sanidad, médico
      shopping: shopping, ir de compras
      fun: ocio, diversión, entretenimiento, salidas, tiempo libre
      travel: viajes, viaje, viajar, viajando, viajamos, vacaciones
      salary: sueldo, sueldos, salario, salarios, nómina, nóminas
      other: varios
