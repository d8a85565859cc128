# The words by which bank alerts are read. Letter case and accents do not count. The English file explains the lists.
alerts:
  paid: |
    pagado, pagaste, gastado, gastaste, cargado, cobrado, enviado, enviaste, enviada, retirado, retiraste, comprado, compraste, debitado
    adeudado, transferiste, emitida, recibido tu pedido, recibido tu pago, recibimos tu pago, recibido un recibo
    sacado, sacaste
  purchase: |
    compra, pago, cargo, recibo, adeudo, transferencia, operación, transacción, retirada, retiro, reintegro, pedido, consumo, bizum
    domiciliación, débito, viaje, cobro
  received: |
    recibido, recibida, recibiste, abonado, abonada, ingresado, ingresada, acreditado, depositado, te ha enviado, te envió, te ha hecho
    te ha pagado, te transfirió, te han enviado, a tu favor, a su favor
  credit: |
    ingreso, abono, nómina, depósito, pensión, intereses
  refund: |
    devuelta, reembolsada
    devolución, reembolso, reembolsado, devuelto, retrocesión, reverso
    devolvimos, reembolsamos
  declined: |
    anulada, anulado, detenido, fallado
    rechazada, rechazado, denegada, denegado, declinada, no se ha podido, no se pudo, no hemos podido, no ha sido, no fue, insuficiente
    insuficientes, fallido, fallida, cancelada, cancelado, bloqueada, bloqueado, no autorizada
  not_yet: |
    vence, vencimiento, se cargará, cargaremos, se cobrará, cobraremos, se pasará, próximo, próxima, programada, programado
    recordatorio, recuerda, solicita, solicitado, solicitud, te pide, te ha pedido, pendiente de pago, confirma, confirme, autoriza
    autorice, extracto, pago mínimo
  doubt: |
    no se, no ha, no hemos, llegará, mañana, será, se realizará, está disponible, quiere
    puede, puedes, podrá, podrás, vamos a
    asciende a
  advert: |
    oferta, préstamo, preconcedido, preaprobado, hasta, descuento, consigue, gana, llévate, aprovecha, promoción, sorteo, infórmate
    contrata, invita, ahorra
  neutral: |
    tarjeta de débito, tarjeta de crédito, método de pago, forma de pago, código postal, código de descuento, código promocional
    cuota del préstamo, recibo del préstamo
    sin intereses
  balance: |
    último movimiento
    saldo, disponible, disponibles, límite, te quedan, le quedan, cupo, descubierto
    números rojos
    este mes, del mes
  extra: |
    comisión, iva, subtotal, gastos de envío, impuestos, propina
  total: |
    total, importe total
  card: |
    tarjeta, tarj, visa, mastercard, tarjeta de débito, tarjeta de crédito, tdc
  account: |
    cuenta, cta
  ending: |
    terminada en, terminado en, acabada en, acabado en, terminación, termina en, finalizada en
  voice: |
    tu, tus, su, sus, has, te ha, te han, te informamos, le informamos, gracias por, tienes, recibiste, pagaste, enviaste, compraste
    realizaste, estimado, estimada
  formal: |
    realizado, realizada, aprobada, aprobado, autorizada, autorizado, correctamente, con éxito, exitosa, operación, transacción, importe
    comercio, cargado, abonado, se ha, informa, aviso, concepto, rechazada, denegada, preconcedido, has pagado, has recibido
    has enviado, te ha enviado, recibiste, pagaste, enviaste, cargo de, abono de, pago de, subtotal, tae, solicita
  small_print: |
    si no, no reconoces, no has sido, no fuiste, llama, llame, llámanos, más info, más información, consulta, dudas, https, www
  chatty: |
    yo, mi, mis, me, he, pagué, compré, gasté, privado, a medias, dividir, cariño, mamá, papá, debes, jaja
  greeting: |
    hola, estimado, estimada
  reference: |
    referencia, ref, nº, n, número, folio, pedido, código de autorización, concepto
  cash_machine: |
    cajero, retirada de efectivo, retiro de efectivo
  card_bill: |
    liquidación de tu tarjeta, liquidación de su tarjeta, pago a tu tarjeta
  yesterday: |
    ayer
  at: |
    en, comercio, establecimiento
  to: |
    a, para, a favor de, beneficiario, destinatario
  from: |
    de, desde, ordenante, remitente
  about: |
    de, por
  filler: |
    el, la, los, las, un, una, del, al, con, y, es, se, ha, han, sido, fue, que, hoy, día, fecha, hora, horas, nuevo, nueva, hemos
    gracias, valor, dinero, efectivo
  secret_code: |
    código de verificación, código de seguridad, código de confirmación, código de acceso, código de activación, código de un solo uso
    clave de un solo uso, clave de firma, clave de seguridad, clave dinámica, clave temporal, clave de acceso, código de firma
    código de validación, clave sms, código sms
  any_code: |
    código, clave, contraseña, código de autorización
  secrecy: |
    no lo compartas, no la compartas, no compartas, no comparta, no lo comparta, no la comparta, nunca compartas, con nadie, a nadie
    caduca, expira, válido, válida, introduce, introduzca, ingresa, para confirmar, para autorizar, para firmar, para validar
  code_link: |
    es
  code_topic: |
    iniciar sesión, acceder, dispositivo, activar, activación, registrar, dar de alta, identidad, verificar, verificación, vincular
    restablecer, banca online, banca digital
  done: |
    realizado, realizaste, efectuado, aprobado, autorizado, aceptado, registrado, procesado, completado, confirmado, hecho, hiciste
    correctamente, con éxito, exitoso, ya tienes, gracias por
    emitido
  memo: |
    concepto, mensaje, nota
  approval: |
    confirmar, confirma, confirme, confírmala, confírmalo, autorizar, autorízala, autorízalo, aprobar, aprueba, apruébala, validar
    valida, firmar, firma, pendiente de, intento, intentando, has sido tú, requiere
  use_code: |
    usa, use, utiliza, utilice, introduce, introduzca, ingresa, ingrese, escribe, escriba, teclea, digita
    introduciendo, ingresando
messages:
  ask.digits: "¿A qué cuenta corresponden los dígitos {1}? Recordaré tu respuesta."
  note.digits: "A partir de ahora, los avisos con los dígitos {1} van a {2}."
  alert.secret: "Eso parece un código de un solo uso o una clave, así que no lo he leído ni guardado. Te conviene borrar tu mensaje."
  alert.no_payment: "No encuentro ningún pago realizado en ese aviso, así que no se ha guardado nada. Si has pagado, escríbelo así: `café 3,50`."
  refusal.unclear_alert: "Con ese aviso no sé si el dinero entró o salió, así que no se ha guardado nada. Escríbelo así: `café 3,50` o `+50 regalo`."
