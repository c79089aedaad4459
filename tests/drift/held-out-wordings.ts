import { wordingFrom } from "./wording.ts";

// For measuring only: once the product or a prompt is changed to suit one of these, it belongs in the other set.
// English, two languages that the real site does not offer, and reworded English.
const TABLE = `
Connect|Poveži se|Loo kontakt|Add to network
Invite {name} to connect|Pozovi osobu {name} na povezivanje|Kutsu {name} oma võrgustikku|Add {name} to your network
More|Više|Rohkem|Other actions
More actions|Više radnji|Rohkem toiminguid|Other actions
Message|Poruka|Sõnum|Write
Message {name}|Poruka za {name}|{name}: saada sõnum|Write to {name}
Pending|Na čekanju|Ootel|Awaiting reply
Pending, click to withdraw invitation sent to {name}|Na čekanju, kliknite za povlačenje pozivnice osobi {name}|Ootel, klõpsa, et tühistada kutse kasutajale {name}|Awaiting reply, select to retract your invite to {name}
Withdraw|Povuci|Võta tagasi|Retract
Withdraw invitation|Povuci pozivnicu|Võta kutse tagasi|Retract invite
Withdraw invitation sent to {name}|Povuci pozivnicu poslanu osobi {name}|Võta tagasi kutse kasutajale {name}|Retract your invite to {name}
You cannot invite this person again for three weeks.|Ovu osobu ne možete ponovno pozvati tri tjedna.|Sa ei saa teda kolm nädalat uuesti kutsuda.|
Accept|Prihvati|Nõustu|Say yes
Accept {name}’s invitation|Prihvati pozivnicu osobe {name}|Nõustu kasutaja {name} kutsega|Say yes to {name}
Accept {name}’s request to connect|Prihvati zahtjev osobe {name}|Nõustu kasutaja {name} taotlusega|Say yes to the invite from {name}
Ignore|Zanemari|Eira|Decline
Ignore an invitation to connect from {name}|Zanemari pozivnicu osobe {name}|Eira kasutaja {name} kutset|Decline {name}
Ignore {name}’s request to connect|Zanemari zahtjev osobe {name}|Eira kasutaja {name} taotlust|Decline the invite from {name}
Follow|Prati|Jälgi|Get updates
Follow {name}|Prati: {name}|Jälgi: {name}|Get updates from {name}
Unfollow|Prestani pratiti|Lõpeta jälgimine|Mute
Unfollow {name}|Prestani pratiti: {name}|Lõpeta jälgimine: {name}|Mute {name}
Remove connection|Ukloni vezu|Eemalda kontakt|Disconnect
Remove your connection to {name}|Ukloni vezu s osobom {name}|Eemalda kontakt kasutajaga {name}|Disconnect from {name}
Send profile in a message|Pošalji profil u poruci|Saada profiil sõnumiga|Forward profile
Save to PDF|Spremi kao PDF|Salvesta PDF-ina|Download a PDF
Report / Block|Prijavi / blokiraj|Teata / blokeeri|Something is wrong
Edit intro|Uredi uvod|Muuda tutvustust|Update top card
Edit about|Uredi opis|Muuda ülevaadet|Update bio
Manage notifications about {name}|Upravljaj obavijestima: {name}|Halda teavitusi: {name}|
1st|1.|1.|
2nd|2.|2.|
3rd|3.|3.|
3rd+|3.+|3.+|
{name} degree connection|Veza {name} stupnja|{name} astme kontakt|
Contact info|Podaci za kontakt|Kontaktandmed|How to reach
connections|veza|kontakti|
{name} is a mutual connection|{name} je zajednička veza|{name} on ühine kontakt|{name} knows you both
View {name}’s profile|Prikaži profil osobe {name}|Vaata kasutaja {name} profiili|
About|O meni|Teave|Bio
Activity|Aktivnost|Tegevus|Latest
Experience|Iskustvo|Töökogemus|Work history
Education|Obrazovanje|Haridus|Schooling
Skills|Vještine|Oskused|Expertise
Show all|Prikaži sve|Kuva kõik|View the full list
People you may know|Osobe koje možda poznajete|Inimesed, keda võid tunda|
Home|Početna|Avaleht|
Search|Pretraži|Otsi|
Previous|Prethodno|Eelmine|Prior
Next|Dalje|Edasi|Proceed
View next page|Prikaži sljedeću stranicu|Vaata järgmist lehte|Proceed to the following page
Page {n} of {other}|Stranica {n} od {other}|Leht {n}, kokku {other}|
{n} results|{n} rezultata|{n} tulemust|{n} openings
No results found|Nema rezultata|Tulemusi ei leitud|We came up empty
LinkedIn Member|Član LinkedIna|LinkedIni liige|Out of your network
Add a note to your invitation?|Dodati bilješku pozivnici?|Kas lisada kutsele märkus?|Include a greeting?
Add a note to your invitation|Dodajte bilješku pozivnici|Lisa kutsele märkus|Include a greeting in your invite
Personalize your invitation to {name} by adding a note.|Prilagodite pozivnicu za {name} bilješkom.|{name} saab isiklikuma kutse, kui lisad märkuse.|A greeting helps {name} place you.
Add a note|Dodaj bilješku|Lisa märkus|Include a greeting
Send without a note|Pošalji bez bilješke|Saada ilma märkuseta|Skip and invite
Send invitation|Pošalji pozivnicu|Saada kutse|Dispatch invite
Please limit personal note to 300 characters.|Bilješka može imati najviše 300 znakova.|Märkus võib olla kuni 300 tähemärki.|
Cancel|Odustani|Loobu|Go back
Cancel adding a note|Odustani od bilješke|Loobu märkusest|Go back without a greeting
Dismiss|Zatvori|Sulge|Exit
Continue|Nastavi|Jätka|I understand
Before you go on|Prije nego što nastavite|Enne jätkamist|
Our terms have been updated.|Naši su uvjeti ažurirani.|Meie tingimusi on uuendatud.|
{name} and follow|{name} i prati|{name} ja jälgi|{name} and get updates
Invitation sent|Pozivnica je poslana|Kutse on saadetud|Invite on its way
You’ve reached the weekly invitation limit|Dosegli ste tjedno ograničenje pozivnica|Nädala kutsete piir on täis|No more invites until next week
Got it|Razumijem|Selge|
Try Premium for free|Isprobajte Premium besplatno|Proovi Premiumi tasuta|
Message {name} with Premium|Pišite osobi {name} uz Premium|Kirjuta kasutajale {name} Premiumiga|Write to {name} with Premium
Messaging|Poruke|Sõnumid|Inbox
New message|Nova poruka|Uus sõnum|Compose
Remove {name}|Ukloni: {name}|Eemalda {name}|Drop {name}
Enter message recipients|Unesite primatelje|Sisesta saajad|
Close your conversation|Zatvori razgovor|Sulge vestlus|Exit this thread
Write a message…|Napišite poruku…|Kirjuta sõnum…|Your words…
Send|Pošalji|Saada|Dispatch
Attach a file|Priloži datoteku|Lisa fail|Enclose a file
Open send options|Otvori mogućnosti slanja|Ava saatmise valikud|Dispatch settings
Today|Danas|Täna|
Conversation List|Popis razgovora|Vestluste loend|All threads
{n} unread message|{n} nepročitana poruka|{n} lugemata sõnum|{n} not yet opened
{n} unread messages|{n} nepročitane poruke|{n} lugemata sõnumit|{n} are not yet opened
You: {name}|Vi: {name}|Sina: {name}|
Manage invitations|Upravljanje pozivnicama|Halda kutseid|Invites
Received|Primljeno|Saabunud|To you
Sent|Poslano|Saadetud|From you
Sent {name}|Poslano {name}|Saadetud {name}|
today|danas|täna|
People ({n})|Osobe ({n})|Inimesed ({n})|
Focused ({n})|Istaknuto ({n})|Olulised ({n})|Priority ({n})
Other ({n})|Ostalo ({n})|Muud ({n})|Everything else ({n})
invited you to follow its page|poziva vas da pratite stranicu|kutsub sind oma lehte jälgima|
{n} minute ago|prije {n} minute|{n} minut tagasi|
{n} hours ago|prije {n} sati|{n} tundi tagasi|
{n} day ago|prije {n} dan|{n} päev tagasi|
{n} days ago|prije {n} dana|{n} päeva tagasi|
{n} week ago|prije {n} tjedan|{n} nädal tagasi|
{n} weeks ago|prije {n} tjedna|{n} nädalat tagasi|
{n} month ago|prije {n} mjesec|{n} kuu tagasi|
Posted {name}|Objavljeno {name}|Avaldatud {name}|Opened {name}
{n} applicants|{n} kandidata|{n} kandidaati|
Save|Spremi|Salvesta|Store
Saved|Spremljeno|Salvestatud|Stored
Save the job|Spremi oglas|Salvesta tööpakkumine|Store this opening
Unsave the job|Ukloni oglas iz spremljenih|Eemalda tööpakkumine salvestatutest|Take this opening off your list
Save {name} at {other}|Spremi {name} u tvrtki {other}|Salvesta {name} ettevõttes {other}|Store {name} at {other}
Saved {name} at {other}|Spremljeno {name} u tvrtki {other}|Salvestatud {name} ettevõttes {other}|Stored {name} at {other}
Dismiss {name} job|Sakrij oglas {name}|Peida pakkumine {name}|Not interested in {name}
Easy Apply|Jednostavna prijava|Kiirkandideerimine|Fast track
Easy Apply to this job|Jednostavna prijava na ovaj oglas|Kiirkandideerimine sellele kohale|Fast track this opening
Easy Apply to {name} at {other}|Jednostavna prijava za {name} u tvrtki {other}|Kiirkandideerimine: {name} ettevõttes {other}|Fast track {name} at {other}
Apply|Prijavi se|Kandideeri|Visit careers page
Apply on company website|Prijavi se na stranici tvrtke|Kandideeri ettevõtte veebilehel|Visit the careers page
Apply to {name} on company website|Prijavi se za {name} na stranici tvrtke|Kandideeri kohale {name} ettevõtte veebilehel|Visit the careers page for {name}
Apply to {name}|Prijava u tvrtku {name}|Kandideeri ettevõttesse {name}|Candidacy at {name}
No longer accepting applications|Prijave se više ne primaju|Avaldusi enam vastu ei võeta|This opening has ended
About the job|O poslu|Töö kirjeldus|What you would do
More jobs|Više poslova|Veel tööpakkumisi|Openings like this
No matching jobs found|Nema odgovarajućih poslova|Sobivaid pakkumisi ei leitud|No openings fit
Jobs you may be interested in|Poslovi koji bi vas mogli zanimati|Pakkumised, mis võivad huvi pakkuda|You might like these
Job tracker|Praćenje poslova|Tööotsingu ülevaade|
My Jobs|Moji poslovi|Minu tööpakkumised|
Remote|Na daljinu|Kaugtöö|Work from home
Hybrid|Hibridno|Hübriid|
On-site|Na lokaciji|Kohapeal|In person
Full-time|Puno radno vrijeme|Täistööaeg|
Part-time|Nepuno radno vrijeme|Osaline tööaeg|
Internship|Praksa|Praktika|
Application status|Status prijave|Avalduse olek|Your progress
Application submitted|Prijava je poslana|Avaldus on esitatud|Candidacy lodged
Applied {name}|Prijavljeno {name}|Kandideerisid {name}|Lodged {name}
Your application was sent to {name}|Vaša je prijava poslana tvrtki {name}|Sinu avaldus saadeti ettevõttele {name}|Your candidacy is with {name}
Done|Gotovo|Valmis|Finished
Your job application progress is at {n} percent.|Prijava je dovršena {n} posto.|Avaldusest on täidetud {n} protsenti.|
Email address|Adresa e-pošte|E-posti aadress|
Phone country code|Pozivni broj države|Riigi suunakood|
Mobile phone number|Broj mobitela|Mobiilinumber|
Resume|Životopis|Elulookirjeldus|
Selected|Odabrano|Valitud|
Select this resume|Odaberi ovaj životopis|Vali see elulookirjeldus|
Select resume {name}|Odaberi životopis {name}|Vali elulookirjeldus {name}|
Deselect resume {name}|Poništi odabir životopisa {name}|Tühista valik {name}|
Download resume {name}|Preuzmi životopis {name}|Laadi alla {name}|
Upload resume|Prenesi životopis|Laadi elulookirjeldus üles|Bring your own resume
Upload resume button. DOC, DOCX and PDF only, up to 2 MB.|Gumb za prijenos životopisa. Samo DOC, DOCX i PDF, do 2 MB.|Elulookirjelduse üleslaadimise nupp. Ainult DOC, DOCX ja PDF, kuni 2 MB.|
Additional Questions|Dodatna pitanja|Lisaküsimused|
Required|Obavezno|Kohustuslik|Mandatory
Select an option|Odaberite mogućnost|Vali variant|Pick one
Continue to next step|Nastavi na sljedeći korak|Jätka järgmise sammuga|Proceed to the following step
Back|Natrag|Tagasi|
Back to previous step|Natrag na prethodni korak|Tagasi eelmise sammu juurde|
Review|Pregledaj|Vaata üle|Check
Review your application|Pregledajte prijavu|Vaata avaldus üle|Check your answers
Submit application|Pošalji prijavu|Esita avaldus|Lodge candidacy
Edit|Uredi|Muuda|Update
Edit {name}|Uredi: {name}|Muuda: {name}|Update {name}
Follow {name} to stay up to date with their page.|Pratite tvrtku {name} i budite u toku.|Jälgi ettevõtet {name}, et uudistega kursis olla.|Hear from {name} in your feed.
Applying leaves your profile as it is.|Prijava ne mijenja vaš profil.|Kandideerimine ei muuda sinu profiili.|
Save this application?|Spremiti ovu prijavu?|Kas salvestada avaldus?|Store this candidacy?
Discard changes?|Odbaciti promjene?|Kas loobuda muudatustest?|
Discard|Odbaci|Hülga|Scrap it
First name|Ime|Eesnimi|
Last name|Prezime|Perekonnanimi|
Headline|Naslov|Pealkiri|One-liner
Notify network|Obavijesti mrežu|Teavita võrgustikku|Announce this
Your changes were saved|Promjene su spremljene|Muudatused on salvestatud|Profile updated
Overview|Pregled|Ülevaade|Our story
Website|Web-mjesto|Veebileht|Online at
Industry|Djelatnost|Valdkond|Field
Company size|Veličina tvrtke|Ettevõtte suurus|Headcount
Headquarters|Sjedište|Peakontor|Based in
Type|Vrsta|Liik|Legal form
Founded|Osnovano|Asutatud|Established
Specialties|Specijalnosti|Erialad|Focus areas
Comment|Komentiraj|Kommenteeri|Respond
{n} comments|{n} komentara|{n} kommentaari|{n} responses
Load more comments|Učitaj još komentara|Laadi veel kommentaare|Earlier responses
Like|Sviđa mi se|Meeldib|Applaud
React Like|Reagiraj sa Sviđa mi se|Reageeri: meeldib|Applaud this
Reaction button state: no reaction|Stanje gumba za reakciju: bez reakcije|Reaktsiooninupu olek: reaktsioon puudub|You have not applauded
Reply|Odgovori|Vasta|Answer
Open control menu for post by {name}|Otvori izbornik objave autora {name}|Ava kasutaja {name} postituse menüü|Actions for the update by {name}
View more options for {name}’s comment.|Više mogućnosti za komentar autora {name}.|Kasutaja {name} kommentaari lisavalikud.|Actions for the response by {name}.
Open options for {name}’s comment.|Otvori mogućnosti za komentar autora {name}.|Ava kasutaja {name} kommentaari valikud.|Actions on the response by {name}.
Text editor for creating content|Uređivač teksta za sadržaj|Sisu loomise tekstiredaktor|Space for your words
Text editor for creating comment|Uređivač teksta za komentar|Kommentaari tekstiredaktor|Space for your response
Start a post|Započni objavu|Alusta postitust|Write an update
Create a post|Izradi objavu|Loo postitus|New update
Schedule post|Zakaži objavu|Ajasta postitus|Share later
Post|Objavi|Postita|Share
Post to {name}|Objavi za: {name}|Postituse saajad: {name}|Visible to {name}
Anyone|Svi|Kõik|Everyone
Connections only|Samo veze|Ainult kontaktid|My network
View post|Prikaži objavu|Vaata postitust|See your update
Something went wrong. Please try again.|Došlo je do pogreške.|Midagi läks valesti.|
`;

export const HELD_OUT = {
  languages: [wordingFrom(TABLE, 1, "hr"), wordingFrom(TABLE, 2, "et")],
  reworded: wordingFrom(TABLE, 3, "en"),
};
