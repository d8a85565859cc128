# Spanish. The English file says what each list is for.
words:
  plural_ends: [s, es]
  cash_account: Efectivo
  lists:
    paid: |
      pagué, pagamos, pagado, pagada, pagados, pagó, pago de, envié, mandé, aboné, pasé, bizum, pague, pagadas, pago, liquidé, liquidado, liquidada, saldé, saldado, saldada
      abonada, mandado, enviado, mandó, envió, pagaron
    spent: |
      gasté, gastamos, gastado, gastados, gasto, costó, costaron, costado, me costó, nos costó, me costaron, me cobraron, nos cobraron, cobraron, me han cobrado, me salió, salió
      doné, dejé, me gasté, me he gastado, acabo de pagar, acabo de gastar, cargaron, han cargado, me clavaron, nos clavaron, me han clavado, nos han cobrado, nos salió
      ha costado, han costado, ha salido, invité, fundí, solté, me dejé, tiré de, usé
    bought: |
      compré, compramos, comprado, pedí, pedimos, reservé, eché, echado, cargué, recargué, renové, pillé, acabo de comprar, vendí, vendido, pillado, comprada, comprados
      compradas, reposté, repostado
    received: |
      cobré, cobrado, recibí, recibido, recibimos, gané, vendí, vendido, ingreso, me pagaron, me han pagado, me ingresaron, me han ingresado, me depositaron, me dieron, me regalaron, entró
      me dio, me ha dado, me regaló, me ha regalado, cobrada, cobrados, cobramos, recibida, ganado, ganamos, vendida, vendidos, vendidas, vendimos, nos pagaron, nos han pagado
      nos ingresaron, nos han ingresado, me han dado, nos dieron, me han regalado, me abonaron, me han abonado, me tocaron, me han tocado, me tocó, nos tocaron, nos han tocado
      ha entrado, han entrado, entraron, me llegó, me llegaron, me ha llegado, me han llegado, me cayó, me cayeron, heredé, abonados, ingresaron, han ingresado
    refunded: |
      reembolso, devolución, reembolsaron, me devolvieron, me han devuelto, nos devolvieron, devolvieron, han devuelto, nos han devuelto, reembolsado, reembolsados, reembolsada
      reembolsó, me reembolsaron, me han reembolsado, devoluciones, reintegraron, reintegrado, devueltos, devueltas, devuelta, me devuelven
    moved: |
      mover, mueve, moví, movido, pasar, pasé, pasado, transferir, transferí, transferido, transferencia, traspaso, traspasé, traspasar, ingresé, deposité, ahorré, paso, pasamos
      pasados, movimos, muevo, movidos, traspasado, traspasados, traspasamos, transferidos, transferimos, transfiero, trasferencia, transfe, ingresado, ingresados, ingresada
      depositado
    withdrew: saqué, sacado, retiré, retirado, retiro, retirada, cajero, sacamos, sacados, saco, sacar, retiramos, retirados, retirar, extracción, extraje, reintegro, disposición
    lent: presté, prestado, prestó, prestamos, prestaron, préstamo a
    borrowed: pedí prestado, pedí prestados, tomé prestado, préstamo de
    repaid: devolví, devolvió, devuelto, devuelve, devolvimos
    split: dividir, dividido, dividida, divide, a medias, compartido, compartida, repartir, a partes iguales
    private: privado, privada, secreto, en privado
    each: cada, por unidad, la unidad, por persona, por cabeza, cada uno, cada una, c/u

    from: de, del, desde
    to: a, al, hacia, pa, pal
    with: con, entre
    and: y, e, más, también, luego
    link: en, por, para, de, del
    article: el, la, los, las, un, una, unos, unas, mi, mis, nuestro, nuestra, nuestros, nuestras, su
    filler: |
      fue, fueron, he, hemos, le, les, se, total, en total, recién, otra vez, otro, otros, aprox, por favor, porfa, acabo de, por fin, ya, directo, directamente, al final, todo
      han, tuve que, he tenido que, hemos tenido que, tuvimos que, tocó
    opener: vale, bueno, oye, hola, apunta, anota, añade, agrega, ah
    self: yo, nosotros
    to_self: me, nos
    has: ha
    due: hasta, vence, para
    times: x
    stating: es, son, soy, somos, está, están, estoy, estamos, hay, tengo, tiene, tienes, tenemos, vale, anda, andan, parece, sigue, siguen, ronda, gana, suben, baja, bajan, toca, van
    ordering: cambia, cambiar, pon, borra, elimina, muestra, dime, crea, corrige, sube, lleva, llama, manda, recoge, compra un, compra una
    scheduled: médico, dentista, cole, colegio, cena, cine, vuelo, tren, partido, clase, cumple

    veto: |
      voy, vamos, va a, van a, vas, será, serán, sería, puedo, puedes, puede, podemos, podría, debería, quiero, quieres, quiere, queremos, necesito, necesitamos, necesita, hay que, tengo que, tenemos que, hace falta
      quizá, quizás, tal vez, a lo mejor, igual, si, o, creo, espero, supongo, espera, recuerda, acuérdate, próximo, próxima, que viene, mañana, el año pasado, antes, normalmente, siempre, cada, al mes, por noche, la noche, por persona
      cuesta, cuestan, valen, sale, salen, precio, precios, oferta, rebajado, barato, barata, baratos, caro, cara, caros, carísimo, como mucho, al menos, máximo, mínimo, más de, menos de, quedan, queda, faltan, falta, piden, pide, cobran
      debo, debes, debe, debemos, saldo, presupuesto, límite, tú, te, ella, ellos, alguien, dice, dicen, dijo, vi, visto, subió, subido, bajó
      comprar, trae, tráeme, coge, dame, nos vemos, quedamos, ven, pagar, recoger, ahorré, resumen, informe, movimientos
    asking: cuánto, cuánta, cuántos, cuántas, qué, cuándo, dónde, cómo, quién, cuál, por qué
    negation: no, nunca, ni, en vez de, en lugar de
    talk: |
      era, eran, que, esto, eso, aquí, allí, ahora, ya, aún, todavía, solo, casi, muy, mucho, menos, pero, porque, como, cuando, lo
      gracias, jaja, jajaja, bien, mal, feliz, tarde, temprano, listo, lista, fuera, después, hasta, sobre, llego, llega, llegamos, llegan, salgo, salimos, empieza, termina, abre, cierra, tarda, llevo
      ganamos, perdimos, ganó, cumplo, sacó, corrí, dormí, pesa, cita, reunión, nota, fiebre, batería, código, clave, contraseña
      locura, robo, barbaridad, increíble, chollo, claro, nada, algo, todo, tanto, esperando, llegando, saliendo, aparcado, atasco, despertador, resultado, temperatura, turno
    unit: |
      hora, horas, hs, minuto, minutos, segundos, día, días, noche, noches, semana, semanas, mes, meses, año, años, añitos, veces, por ciento, y media, y cuarto, en punto, de la tarde, de la mañana
      gramos, litro, litros, kilómetros, metros, grados, personas, niños, invitados, pasos, puntos, goles, páginas, unidades, docena, docenas, paradas, cuotas, mensual, mensuales, semanales
    clock_lead: las, a la, hasta, sobre
    numbered: |
      habitación, sala, puerta, andén, vía, línea, autobús, número, página, capítulo, mesa, asiento, fila, piso, planta, talla, canal, temporada, portal, salida, calle, aula, nivel

    ordinal_end: º, ª, °, er, ro, o
    subunit: céntimo, céntimos, centavo, centavos, peniques, cts

    date_lead: el, del, este
    day_word: día
    date_link: de, del
    ago_before: hace
    ago_after: atrás, antes de hoy, ago
    ahead: en, dentro de

    correcting: no, perdón, perdona, uy, mejor, en realidad, quise decir, era, eran, fue, fueron, es, son, sino, cambia, cambiar, cámbialo, pon, ponlo, como, corrige
    back: de vuelta
  tables:
    account_names:
      bank: caixa, caixabank, sabadell, bankinter, openbank, nómina
      savings: depósito, plazo fijo, colchón
    accounts:
      bank: corriente, cuenta corriente, cuenta, banco, cuenta nómina, cuenta principal, cuenta del banco, débito, tarjeta de débito, la de débito
      card: tarjeta, tarjeta de crédito, tarjeta crédito, crédito, la de crédito, tarje, tc, tdc
      savings: |
        ahorros, ahorro, cuenta de ahorro, cuenta de ahorros, cuenta ahorro, cuenta ahorros, la de ahorro, la de ahorros, caja de ahorro, cuenta remunerada, hucha
        fondo de emergencia, libreta, ahorrillos
      cash: efectivo, metálico, cash, cartera, monedero, billetes, monedas, en mano, suelto, contado
    fields: {total: total, amount: "importe, monto, cantidad, precio", date: fecha, category: categoría, account: cuenta, description: "descripción, concepto, nombre", currency: "moneda, divisa", tag: etiqueta}
    kinds: {expense: gasto, income: "ingreso, ingresos", refund: "reembolso, devolución"}
    days:
      -2: anteayer, antier, antes de ayer, anteanoche
      -1: ayer, anoche, ayer por la tarde, ayer por la mañana, ayer por la noche
      0: hoy, esta mañana, esta tarde, esta noche
      1: mañana
      2: pasado mañana
    weeks: {-1: "semana pasada, la semana pasada", 0: esta semana, 1: "próxima semana, la próxima semana, la semana que viene"}
    relative_months: {-1: "mes pasado, mes anterior", 0: este mes, 1: "próximo mes, mes que viene"}
    shifts: {-1: "pasado, último", 0: este, 1: "próximo, que viene"}
    periods: {day: "día, días", week: "semana, semanas", month: "mes, meses", year: "año, años"}
    weekdays: {1: lunes, 2: martes, 3: miércoles, 4: jueves, 5: viernes, 6: sábado, 7: domingo}
    short_weekdays: {1: lun, 3: mié, 4: jue, 5: vie, 6: sáb, 7: dom}
    months:
      {1: "enero, ene", 2: febrero, 3: marzo, 4: "abril, abr", 5: "mayo, may", 6: junio, 7: julio, 8: "agosto, ago",
       9: "septiembre, setiembre", 10: octubre, 11: noviembre, 12: "diciembre, dic"}
    numbers:
      {1: "un, uno, una", 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve, 10: diez, 11: once, 12: doce, 13: trece,
       14: catorce, 15: quince, 16: dieciséis, 17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte, 21: "veintiuno, veintiún",
       22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis, 27: veintisiete, 28: veintiocho, 29: veintinueve,
       30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta, 70: setenta, 80: ochenta, 90: noventa, 100: "cien, ciento", 200: doscientos,
       300: trescientos, 400: cuatrocientos, 500: quinientos, 600: seiscientos, 700: setecientos, 800: ochocientos, 900: novecientos}
    multipliers: {1000: "mil, lucas, luca", 1000000: "millón, millones"}
    ordinals: {1: "primero, primer", 2: segundo, 3: "tercero, tercer", 4: cuarto, 5: quinto, 6: sexto, 7: séptimo, 8: octavo, 9: noveno, 10: décimo}
    currencies:
      EUR: pavos, eurillos, euritos
      USD | CAD AUD: dólar, dólares, dls
      CAD: dólares canadienses
      USD: dólares americanos, dólares estadounidenses
      GBP: libra, libras, libras esterlinas
      CHF: franco, francos, francos suizos
      JPY: yenes
      CNY: yuanes
      INR: rupia, rupias
      RUB: rublos
      BRL: reales
      CZK SEK NOK DKK: coronas
      MXN: pesos mexicanos, varos
      ARS: pesos argentinos
      COP: pesos colombianos
      CLP: pesos chilenos
      BOB: bolivianos
      VES: bolívares
      GTQ: quetzales
      CRC: colones
      PYG: guaraníes
      HNL: lempiras
  clues:
    putting: |
      metí, metido, metidos, meto, metimos, meter, puse, puesto, puestos, pongo, pusimos, eché, echado, mandé, mandado, envié, enviado, añadí, añadido, aporté, aportado
      aportación, van, va, fueron a, llevé, llevado
    saving: ahorré, ahorrado, ahorrados, ahorramos, aparté, apartado, apartados, aparto, apartamos, guardé, guardado, guardados, guardo, guardamos
    depositing: ingresé, ingresado, ingresados, ingresamos, ingresar, ingreso de efectivo, ingreso en efectivo, deposité, depositado, depósito
    topping_up: recargué, recargado, recarga, rellené, repuse
    taking_out: cogí, cogido, cogidos, cojo, cogimos, tomé, quité, quitado, rescaté, rescatado, recuperé, recuperado, traje, traído, tiré de, tirado de, tirar de, pillé, pillado, agarré
    clearing: liquidé, liquidado, liquidada, liquidación, liquidar, liquido, saldé, saldado, saldada, amorticé, amortizado, cubrí, cubierto, cubrir, a cero, cancelé, cancelada
    giving: dio, dado, dieron, regaló, regalado, regalaron, mandó, envió, pasó, hizo, hecho, ingresó, transfirió, bizum
    arriving: llegó, llegaron, llegado, entró, entrado, entraron, cayó, cayeron, caído, ha llegado, ha entrado
    returning: devolví, devuelto, devolvimos, devuelta, devueltos, devueltas, descambié
    bill: recibo, factura, extracto, pago, deuda, cuota, liquidación, saldo, resumen, cargo, mensualidad, lo de
    cash_machine: cajero, cajero automático, ventanilla
    fee: comisión, comisiones, cuota anual, mantenimiento, recargo, multa, tasa, tasas
    interest: intereses, interés, rendimientos
    earning: |
      nómina, paga extra, extra de navidad, la extra, bonus, prima, vendí, vendido, vendida, vendidos, vendidas, vendimos, venta, premio, gané, ganado, cobré, cobrado, cobrada
      cobramos, cobro, herencia, pensión, paro, prestación, ayuda, subsidio, finiquito, horas extra, horas extras, atrasos, incentivo, dividendo, dividendos, me tocaron
      me han tocado, me tocó, nos tocaron, nos han tocado, propinas
    payer: |
      abuela, abuelo, abuelos, yaya, mamá, papá, madre, padre, padres, suegra, suegro, suegros, tía, tío, hermano, hermana, cliente, clienta, inquilino, inquilina, inquilinos
      jefe, jefa, empresa, hacienda, curro, trabajo, comprador, vecino, vecina
    fund: fondo, hucha, bote, meta
    travel_paper: solicitud, trámite, trámites, pasaporte, embajada, consulado, turista, visado, estudiante, tasas, eeuu, estados unidos, egipto, turquía
    coded: clave, contraseña, código, pedido, reserva, localizador
    tip: propina, propi
    surcharge: servicio, iva, recargo, impuestos, envío, gastos de envío, suplemento
    percent: por ciento
    included: incluida, incluido, incluidos, incluyendo, incluye, contando
    on_top: más, y, aparte, encima, además, extra, dejé, dejamos
    discount: descuento, dto, rebaja, menos
    place: en
    padding: dinero, pasta, plata, resto, mes, mensual, entera, entero, completa, pendiente, sobrante, poco, algo, automático, automática, lo, otra, otras, nueva, hecho, hice
    everyday: ahorro, hucha
    vague: tarjeta, tarje, crédito, cuenta, banco, débito, cartera, monedero, billetes, monedas, suelto, libreta, contado, tc
    excusable: |
      ahorré, saldo, debo, debía, precio, oferta, caro, barato, resumen, ella, ellos, el año pasado, cada, siempre, quedaba, falta, pagar, comprar, al mes, mínimo, va a, van a
      que, sale, qué, antes
    of_which: de los cuales, de los que, de ellos
