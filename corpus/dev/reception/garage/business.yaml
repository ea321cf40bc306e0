# Everything here is invented: the business, its people, its address and its prices. Model-written.
# On purpose, the FAQ has answers only in English and Albanian, and no example questions.
name: Tenter Lock Motors
timezone: Europe/London
country: GB
languages: [en, sq, he, mk, sr]
emergency_number: "999"
owner_phone: "+447700900142"

hours:
  mon-fri: ["08:00-12:30", "13:30-17:30"]
  sat: ["08:30-12:30"]
closed: [2027-03-15]

services:
  - id: mot
    minutes: 60
    names:
      en: [MOT test, MOT]
      sq: [Kontroll teknik, MOT, kolaudim]
      he: [טסט שנתי, MOT]
      mk: [Технички преглед, МОТ]
      sr: [Tehnički pregled, MOT]
  - id: oil
    minutes: 45
    names:
      en: [Oil and filter change, oil service]
      sq: [Ndërrim vaji dhe filtri]
      he: [החלפת שמן ופילטר, טיפול קטן]
      mk: [Замена на масло и филтер, мал сервис]
      sr: [Zamena ulja i filtera, mali servis]
  - id: tyres
    minutes: 30
    names:
      en: [Tyre fitting, new tyres]
      sq: [Ndërrim gomash]
      he: [החלפת צמיגים]
      mk: [Менување гуми]
      sr: [Zamena guma]
  - id: brakes
    minutes: 45
    names:
      en: [Brake check, brake pads]
      sq: [Kontroll i frenave]
      he: [בדיקת בלמים, ברקסים]
      mk: [Проверка на сопирачки, кочници]
      sr: [Provera kočnica]
  - id: diagnostics
    minutes: 30
    names:
      en: [Diagnostics, fault code read, engine light check]
      sq: [Diagnostikim, diagnozë me kompjuter]
      he: [אבחון ממוחשב, בדיקת מחשב]
      mk: [Дијагностика]
      sr: [Dijagnostika]
  - id: aircon
    minutes: 60
    names:
      en: [Air con regas, air conditioning recharge]
      sq: [Mbushje e klimës]
      he: [מילוי גז למזגן]
      mk: [Полнење клима]
      sr: [Punjenje klime]
  - id: alignment
    minutes: 45
    names:
      en: [Wheel alignment, tracking]
      sq: [Drejtim i rrotave, konvergjencë]
      he: [כיוון פרונט]
      mk: [Центрирање на трап, реглажа]
      sr: [Centriranje trapa, reglaža]

staff:
  - id: gary
    name: Gary Holroyd
    services: [mot, brakes, oil]
    hours:
      mon-fri: ["08:00-12:30", "13:30-16:30"]
  - id: besim
    name: Besim Krasniqi
    services: [oil, tyres, alignment, brakes]
    hours:
      tue-fri: ["09:00-12:30", "13:30-17:30"]
      sat: ["08:30-12:30"]
  - id: dana
    name: Dana Whitlock
    services: [diagnostics, aircon, mot]
    hours:
      mon-thu: ["10:00-12:30", "13:30-17:30"]

faq:
  - topic: prices
    answers:
      en: MOT £45, oil and filter from £89, tyres from £55 each fitted, brake check £25, diagnostics £48, air con regas £65, alignment £40. Other labour is £66 an hour. All prices include VAT.
      sq: MOT £45, vaji dhe filtri nga £89, gomat nga £55 copa me montim, kontrolli i frenave £25, diagnostikimi £48, mbushja e klimës £65, drejtimi i rrotave £40. Puna tjetër kushton £66 ora. Të gjitha çmimet përfshijnë TVSH-në.
  - topic: payment
    answers:
      en: You pay when you pick the car up, by cash, card, Apple or Google Pay, or bank transfer. Bills over £250 can be split into four monthly payments. No cheques or Amex.
      sq: Paguani kur e merrni makinën, me para në dorë, kartë, Apple ose Google Pay, ose transfertë bankare. Faturat mbi £250 ndahen në katër këste mujore. Nuk pranojmë çeqe as Amex.
  - topic: location
    answers:
      en: We are at Unit 6, Tenter Lock Yard, Armley, Leeds LS12 9ZZ. Turn in by the canal bridge and look for the green shutters.
      sq: Jemi te Unit 6, Tenter Lock Yard, Armley, Leeds LS12 9ZZ. Kthehuni te ura e kanalit dhe kërkoni qepenat e gjelbër.
  - topic: courtesy_car
    answers:
      en: We have two free courtesy cars, one of them automatic, for drivers over 25. Ask a few days ahead and replace the fuel you use.
      sq: Kemi dy makina zëvendësuese falas, njëra automatike, për shoferë mbi 25 vjeç. Kërkojeni disa ditë më parë dhe plotësoni karburantin që harxhoni.
  - topic: collection
    answers:
      en: We can fetch your car from home or work within five miles and bring it back afterwards, for £10.
      sq: Mund ta marrim makinën nga shtëpia ose puna brenda pesë miljeve dhe t'jua kthejmë pas punës, për £10.
  - topic: waiting_room
    answers:
      en: You are welcome to wait while we work. There is a heated room with seats, wifi, a toilet and free tea and coffee.
      sq: Mund të prisni sa punojmë. Ka një dhomë të ngrohtë me ulëse, wifi, tualet dhe çaj e kafe falas.
  - topic: guarantee
    answers:
      en: Our parts and labour are guaranteed for 12 months or 12,000 miles. If the same fault comes back in that time we put it right free.
      sq: Pjesët dhe puna jonë kanë garanci 12 muaj ose 12.000 milje. Nëse i njëjti defekt përsëritet brenda kësaj kohe, e rregullojmë falas.
  - topic: own_parts
    answers:
      en: We will fit new parts, tyres or oil that you supply and charge labour only. We do not fit second-hand parts.
      sq: Montojmë pjesë, goma ose vaj të ri që i sillni vetë dhe paguani vetëm punën. Pjesë të përdorura nuk montojmë.
  - topic: mot_retest
    answers:
      en: If the car fails its MOT we give you the list of faults. The retest is free within ten working days, wherever the repairs are done.
      sq: Nëse makina nuk e kalon MOT-në, ju japim listën e defekteve. Ritestimi është falas brenda dhjetë ditëve të punës, kudo që të bëhen riparimet.
  - topic: electric_cars
    answers:
      en: We work on hybrids and fully electric cars, Teslas included, but we do not repair high-voltage batteries.
      sq: Punojmë me makina hibride dhe elektrike, përfshirë Tesla, por nuk riparojmë bateritë e tensionit të lartë.
  - topic: key_drop
    answers:
      en: You can leave the car in the yard the night before or before we open. Post the key through the red box by the office door.
      sq: Makinën mund ta lini në oborr një natë më parë ose para se të hapim. Çelësin hidheni në kutinë e kuqe te dera e zyrës.
  - topic: vans
    answers:
      en: We take vans and campers up to 3.5 tonnes and 2.8 metres high. Anything bigger will not fit on our ramp.
      sq: Pranojmë furgonë dhe kamperë deri në 3,5 tonë dhe 2,8 metra lartësi. Mjetet më të mëdha nuk hyjnë në ashensorin tonë.
  - topic: imported_cars
    answers:
      en: Left-hand-drive and foreign-registered cars are welcome. We can adjust the headlights for UK roads and MOT the car on its chassis number.
      sq: Pranojmë makina me timon majtas dhe me targa të huaja. Ua rregullojmë fenerët për rrugët britanike dhe e bëjmë MOT-në me numrin e shasisë.
  - topic: what_to_bring
    answers:
      en: Bring the key, the locking wheel nut key and the service book if you have one. We do not need the logbook or the old MOT certificate.
      sq: Sillni çelësin, çelësin e bulonave të sigurisë dhe librezën e servisit nëse e keni. Nuk na duhet leja e qarkullimit as certifikata e vjetër e MOT-së.
  - topic: cancellation_policy
    answers:
      en: Cancelling is free until 5pm the day before. After that, or for a missed booking, we charge £20.
      sq: Anulimi është falas deri në orën 17:00 një ditë më parë. Më vonë, ose nëse nuk vini, paguhen £20.
  - topic: tyre_storage
    answers:
      en: We store your winter or summer set of tyres, on or off the rims, for £35 a season.
      sq: Ua ruajmë gomat e dimrit ose të verës, me ose pa disqe, për £35 në sezon.
