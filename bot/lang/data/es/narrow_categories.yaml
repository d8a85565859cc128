messages:
  category.children: Hijos
  category.gifts: Regalos
  category.insurance: Seguros
  category.subscriptions: Suscripciones

narrow_categories:
  children: |
    guardería, niñera, canguro, colegio, cole, colegiatura, extraescolares, ampa, comedor escolar, material escolar, útiles, excursión escolar, uniforme escolar, campamento
    pañales, toallitas, potitos, leche de fórmula, chupete, juguete, muñeca, cochecito, carriola, cuna
  gifts: |
    regalo, regalito, obsequio, tarjeta regalo, tarjeta de regalo, tarjeta de cumpleaños, tarjeta de felicitación, amigo invisible, flores, ramo, floristería
  insurance: |
    seguro, póliza, seguro del coche, seguro de coche, seguro del hogar, seguro de hogar, seguro médico, seguro de salud, seguro de vida, seguro de viaje, seguro del carro, seguro del auto, mapfre, línea directa, sanitas, adeslas
  subscriptions: |
    suscripción, suscripciones, filmin, movistar plus
