format:
  weekdays: [dim., lun., mar., mer., jeu., ven., sam.]
  short_months: [janv., févr., mars, avr., mai, juin, juil., août, sept., oct., nov., déc.]
  months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
  day: "{day} {month}"
  day_with_weekday: "{weekday} {day} {month}"
  day_with_year: "{day} {month} {year}"
  month: "{month} {year}"
