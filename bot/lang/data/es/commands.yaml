# The English file says how these tables are used.
commands:
  names:
    month: mes
    year: año, ano
    total: total, suma
    find: buscar, busca
    pending: pendientes
    owed: saldos
    settle: saldar
    debts: deuda, deudas
    networth: patrimonio
    accounts: cuenta, cuentas
    left: queda, disponible
    budgets: presupuesto, presupuestos
    recurring: recurrente, recurrentes
    upcoming: próximos
    subscriptions: suscripciones
    goals: meta, metas, objetivo
    trip: viaje, viajes
    import: importar
    review: revisar
    reconcile: conciliar
    export: exportar
    report: informe
    edit: editar, cambiar
    undo: deshacer
    delete: borrar, eliminar
    sort: ordenar
    separate: separar
    why: porqué
    categories: categorías
    category: categoría
    tags: etiqueta, etiquetas
    rules: reglas, regla
    stats: estadísticas
    members: miembro, miembros
    settings: ajustes, configuración
    setup: configurar
    help: ayuda
    join: unirme, unirse
    logins: accesos
    keys: clave, claves
    household: hogar
  verbs:
    add: añadir, agregar, crear
    list: lista
    rename: renombrar
    retire: quitar, borrar, eliminar
    set: cambiar, fijar
    default: predeterminada
    merge: fusionar, unir
    save: ahorrar
    role: rol
    leave: salir
    revoke: revocar
  options:
    rename:
      to: a, como, por
    merge:
      into: con, en
    role:
      owner: propietario, propietaria
      adult: adulto, adulta
      child: niño, niña, menor
    every:
      days: días, día
      weeks: semanas, semana
      months: meses, mes
      years: años, año
    accounts:
      joint: conjunta
      loan: préstamo
      investment: inversión
    loan:
      at: al
    budgets:
      carry: acumular
      no carry: sin acumular
      from: desde
      "off": "no"
    recurring:
      daily: diariamente
      weekly: semanal, semanalmente
      monthly: mensual, mensualmente
      quarterly: trimestral
      yearly: anual, anualmente
      every: cada
      from: desde, a partir de
      until: hasta
      variable: variable
    goals:
      by: hasta
      in: en
    trip:
      until: hasta
      from: desde
      end: fin, terminar
    debts:
      all: todas
      due: vence
      rename: renombrar
      write off: perdonar
    settings:
      split: dividir
      currency: moneda
      zone: zona
      locale: idioma
      payday: cobro
      digests: resúmenes
      reminders: recordatorios
      voice: voz
      "on": sí
      "off": "no"
  samples:
    coffee: café
    rent: alquiler
    water: agua
    flat: piso
    cleaner: limpieza
    electricity: luz
    dinner: cena
    split: dividir
    lent Alex 50: presté 50 a Alex
    hotel: hotel
    Pets: Mascotas
    Leisure: Diversión
    Holiday: Vacaciones
    Car: Coche
    Bike: Bici
    Scooter: Patinete
    Savings: Ahorros
    Mortgage: Hipoteca
    rome: roma
    "#rome": "#roma"
    italy: italia
    "#prague": "#praga"
    "#holiday": "#vacaciones"
    amount: importe
    category: categoría
    yesterday: ayer
    sunday: domingo
    march: marzo
    May: mayo
    last month: mes pasado
    by member: por persona
    paid by: pagado por
    transfer to: traspaso a
    from: desde
    to: hasta
  topics:
    all: todo, todos, comandos
    typing: apunte, gasto, ingreso, reembolso, traspaso, transferencia, privado
    correcting: corregir, error
    reports: informes, gráfico, preguntas
    balances: saldo, tarjeta, ahorros, efectivo
    sharing: dividir, compartir, prestar
    planning: planificar, alquiler, facturas, ahorrar
    bank: banco, extracto
    members: pareja, invitar, hijo
    loans: hipoteca, préstamo, intereses
