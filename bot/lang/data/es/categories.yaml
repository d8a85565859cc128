# Spanish. The English file says how these lists are used.
categories:
  groceries: |
    supermercado, súper, compra semanal, la compra, compra del mes, mercado, mandado, despensa, abarrotes, almacén, alimentación, comestibles, panadería, carnicería, pescadería, frutería, verdulería, charcutería
    leche, pan, huevo, mantequilla, queso, yogur, harina, azúcar, arroz, aceite, cereales, carne, pollo, jamón, embutido, pescado, atún, fruta, verdura, manzana, plátano, naranja, fresa, tomate, patata, papas, cebolla, aguacate
    tortillas, frijoles, galletas, chuches, zumo, jugo, refresco, vino, garrafón, botella de agua, papel higiénico, detergente, pañales, toallitas, pienso, croquetas para perro, comida del perro, comida del gato
    eroski, alcampo, consum, hipercor, ahorramas, bonpreu, caprabo, gadis, oxxo, soriana, chedraui, bodega aurrera, coto, éxito, d1, líder, tottus
    barra de pan, nata, mermelada, miel, sal, lentejas, garbanzos, chorizo, salchichas, ternera, cerdo, merluza, gambas, marisco, lechuga, zanahoria, pimiento, limón, pera
    uvas, sandía, melón, frutos secos, yerba, fideos, lejía, suavizante, servilletas, tianguis, kiosco, fiambre, arena del gato, ahorra más
  eating_out: |
    restaurante, cafetería, comida, comer, almuerzo, cena, cenar, desayuno, merienda, menú, menú del día, aperitivo, vermut, terraza, propina, comida a domicilio, taquería, heladería, chiringuito
    café, cafecito, cerveza, caña, birra, chela, copa, tapa, pincho, bocadillo, bocata, hamburguesa, empanada, arepa, torta, churros, helado, paella, postre, tarta, telepizza, rappi, pedidosya, vips, 100 montaditos
    tostada, cortado, croquetas, raciones, bravas, tortilla, montadito, tinto, cubata, mojito, tragos, vinos, asado, parrilla, milanesa, choripán, medialunas, tamales, ceviche, pozole, antojitos, fonda, cantina, comedor, pastelería, pastel, chocolate con churros
    comer fuera, cenar fuera, comida fuera, cena fuera
  transport: |
    transporte, gasolina, gasolinera, gasoil, gasóleo, nafta, bencina, combustible, autobús, colectivo, camión, micro, guagua, subte, tren, tranvía, cercanías, abono, abono transporte, bonobús, billete de tren, pasaje
    aparcamiento, estacionamiento, parqueadero, parquímetro, zona azul, peaje, caseta, multa, coche, carro, auto, moto, taller, mecánico, itv, neumático, llanta, ruedas, cambio de aceite, seguro del coche, lavado
    renfe, alsa, emt, repsol, cepsa, pemex, ypf, didi
    ave, tarjeta sube, metrobús, transmilenio, combi, remis, patinete, grúa, frenos, batería del coche, garaje, cochera, verificación, tenencia, patente, autoescuela
    tarjeta de transporte, tarjeta transporte, tarjeta del bus, tarjeta del metro
  housing: |
    alquiler, renta, arriendo, hipoteca, comunidad, expensas, ibi, predial, seguro del hogar, seguro de hogar, fontanero, plomero, electricista, cerrajero, pintor, albañil, jardinero, limpieza, mudanza, reforma, ferretería, pintura, bombilla, bricomart, sodimac
    jardín, caldera, persiana, carpintero, tornillos, llaves, grifo, derrama, trastero, administración, empleada, asistenta, mantenimiento
  utilities: |
    luz, electricidad, agua, gas, butano, calefacción, basura, teléfono, móvil, celular, fibra, recarga, iberdrola, endesa, naturgy, movistar, orange, yoigo, digi, telcel
    telmex, claro, cfe, edenor, tarjeta sim
  health: |
    salud, farmacia, médico, doctora, dentista, consulta, clínica, pediatra, oculista, óptica, gafas, lentes, lentillas, fisio, fisioterapeuta, psicólogo, psicóloga, terapia, masaje, análisis, vacuna
    medicina, medicamento, remedios, pastillas, jarabe, ibuprofeno, vitaminas, protector solar, seguro médico, gimnasio, sanitas, adeslas
    ortodoncia, empaste, podólogo, dermatólogo, ginecólogo, nutricionista, radiografía, antibiótico, tiritas, compresas, tampones, prepaga, obra social, mutua
  shopping: |
    compras, ropa, zapato, zapatilla, botas, sandalias, camisa, camiseta, playera, remera, pantalón, vaqueros, vestido, falda, abrigo, chaqueta, chamarra, sudadera, calcetines, bolso, mochila, maleta, paraguas, gafas de sol
    regalo, flores, juguete, libro, librería, revista, periódico, papelería, cuaderno, material escolar, útiles, ordenador, portátil, computadora, auriculares, audífonos, cargador, funda, pilas, impresora
    mueble, silla, colchón, sábanas, toalla, lámpara, sartén, lavadora, nevera, bicicleta, bici, champú, maquillaje, colonia, droguería, bershka, stradivarius, mango, pull and bear, fnac, druni, primor
    jersey, suéter, chándal, bañador, pijama, bufanda, gorra, gorro, guantes, cinturón, uniforme, disfraz, reloj, pendientes, collar, muñeca, pelota, balón, velas, globos
    bolis, lápices, estuche, teclado, ratón, tele, cojín, cortinas, alfombra, estantería, cama, platos, olla, cafetera, ventilador, microondas, jabón, pasta de dientes
    desodorante, crema, planta, tarjeta regalo, tarjeta de regalo, tarjeta de cumpleaños, tarjeta de felicitación, tarjeta de memoria, tarjeta gráfica, tarjeta sd, libreta
    cartera, monedero
  shopping_perhaps: corte inglés, el corte inglés, mercado libre, mercadolibre, wallapop, liverpool, coppel, falabella, bazar
  fun: |
    ocio, cine, película, palomitas, teatro, concierto, museo, exposición, parque de atracciones, acuario, piscina, bolos, bolera, fútbol, partido, natación, discoteca, fiesta, feria, juego, videojuego, lotería, cinépolis, cinesa
    circo, musical, zoológico, balneario, excursión escolar, baile, baloncesto, tenis, esquí, forfait, campamento, boliche, antro, quiniela
  fun_perhaps: entrada, boleto, cumple, cumpleaños
  travel: viaje, vacaciones, vuelo, avión, billete de avión, boleto de avión, hostal, albergue, alojamiento, hospedaje, casa rural, equipaje, alquiler de coche, coche de alquiler, pasaporte, visado, excursión, recuerdos, iberia, vueling, aeroméxico, volaris, latam, avianca
  salary: sueldo, salario, nómina, quincena, paga extra, aguinaldo, jubilación, honorarios, intereses, dividendos, beca
  other: |
    peluquería, peluquero, barbería, corte de pelo, las uñas, manicura, tintorería, lavandería, veterinario, guardería, niñera, canguro, colegio, cole, colegiatura, clase, curso, academia, matrícula, paga
    seguro, impuesto, factura, recibo, cuota, comisión, suscripción, donación, correos, envío, reparación, tabaco, cigarros
    tinte, depilación, estética, barbero, extraescolares, ampa, fotocopias, gestoría, abogado, notario, préstamo, autónomo, sellos, paquete, estanco, arreglo, cosas
