format:
  weekdays: [dom, lun, mar, mié, jue, vie, sáb]
  short_months: [ene, feb, mar, abr, may, jun, jul, ago, sep, oct, nov, dic]
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  day: "{day} {month}"
  day_with_weekday: "{weekday} {day} {month}"
  day_with_year: "{day} {month} {year}"
  month: "{month} de {year}"
