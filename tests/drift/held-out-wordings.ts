import { wordingFrom } from "./wording.ts";

// For measuring only: once the product or a prompt is changed to suit one of these, it belongs in the other set.
// English, two languages that the real site does not offer, and reworded English.
const TABLE = `
Connect|Užmegzti ryšį|Connecta-hi|Get connected
Invite {name} to connect|Pakviesti narį {name} užmegzti ryšį|Convida {name} a connectar|Get connected with {name}
More|Daugiau|Més|Tools
More actions|Daugiau veiksmų|Més accions|Profile tools
Message|Rašyti žinutę|Missatge|Chat
Message {name}|Rašyti žinutę nariui {name}|Envia un missatge a {name}|Chat with {name}
Pending|Laukiama|Pendent|Requested
Pending, click to withdraw invitation sent to {name}|Laukiama, spustelėkite ir atšaukite kvietimą nariui {name}|Pendent, fes clic per retirar la invitació enviada a {name}|Requested, click to take back your request to {name}
Withdraw|Atšaukti kvietimą|Retira|Take back
Withdraw invitation|Kvietimo atšaukimas|Retira la invitació|Take back request
Withdraw invitation sent to {name}|Atšaukti nariui {name} išsiųstą kvietimą|Retira la invitació enviada a {name}|Take back your request to {name}
You cannot invite this person again for three weeks.|Šio asmens vėl pakviesti negalėsite tris savaites.|No podràs tornar a convidar aquesta persona durant tres setmanes.|You can send this person a new request in 21 days.
Accept|Priimti|Accepta|Confirm
Accept {name}’s invitation|Priimti nario {name} kvietimą|Accepta la invitació de {name}|Confirm the request from {name}
Accept {name}’s request to connect|Priimti nario {name} prašymą užmegzti ryšį|Accepta la sol·licitud de {name}|Confirm {name} as a contact
Ignore|Nepaisyti|Ignora|Pass
Ignore an invitation to connect from {name}|Nepaisyti nario {name} kvietimo|Ignora la invitació de {name}|Pass on the request from {name}
Ignore {name}’s request to connect|Nepaisyti nario {name} prašymo užmegzti ryšį|Ignora la sol·licitud de {name}|Pass on {name} as a contact
Follow|Sekti|Segueix|Add to feed
Follow {name}|Sekti: {name}|Segueix {name}|Add {name} to your feed
Unfollow|Nebesekti|Deixa de seguir|Hide from feed
Unfollow {name}|Nebesekti: {name}|Deixa de seguir {name}|Hide {name} from your feed
Remove connection|Pašalinti ryšį|Elimina el contacte|Delete contact
Remove your connection to {name}|Pašalinti ryšį su nariu {name}|Elimina {name} dels teus contactes|Delete {name} from your contacts
Send profile in a message|Siųsti profilį žinute|Envia el perfil en un missatge|Share profile in a chat
Save to PDF|Įrašyti kaip PDF|Desa en PDF|Export as PDF
Report / Block|Pranešti / blokuoti|Denuncia / bloca|Flag or restrict
Edit intro|Redaguoti įžangą|Edita la presentació|Change basic details
Edit about|Redaguoti aprašą|Edita l’extracte|Change introduction
Manage notifications about {name}|Tvarkyti pranešimus apie narį {name}|Gestiona les notificacions sobre {name}|Alert settings for {name}
1st|1-as|1r|
2nd|2-as|2n|
3rd|3-ias|3r|
3rd+|3-ias+|3r+|
• {name}|• {name}|• {name}|
{name} •|{name} •|{name} •|
{name} degree connection|Ryšio lygis: {name}|Contacte de {name} grau|{name} degree contact
Contact info|Kontaktinė informacija|Informació de contacte|Contact details
connections|ryšių|contactes|contacts
{name} is a mutual connection|{name} yra bendras ryšys|{name} és un contacte en comú|You both know {name}
View {name}’s profile|Peržiūrėti nario {name} profilį|Mostra el perfil de {name}|Go to the profile of {name}
Photo|Nuotrauka|Foto|
Profile photo|Profilio nuotrauka|Foto de perfil|Profile picture
Current company: {name}. Click to skip to experience card|Dabartinė įmonė: {name}. Spustelėkite ir pereikite prie patirties|Empresa actual: {name}. Fes clic per anar a l’experiència|Works at {name}. Jump to career
Education: {name}. Click to skip to education card|Išsilavinimas: {name}. Spustelėkite ir pereikite prie išsilavinimo|Formació: {name}. Fes clic per anar a la formació|Studied at {name}. Jump to studies
About|Apie|Extracte|Introduction
Activity|Veikla|Activitat|Recent contributions
Experience|Patirtis|Experiència|Career
Education|Išsilavinimas|Formació|Studies
Skills|Įgūdžiai|Aptituds|Strengths
Show all|Rodyti viską|Mostra-ho tot|See everything
People you may know|Žmonės, kuriuos galbūt pažįstate|Gent que potser coneixes|Suggested for you
{n} followers|Sekėjų: {n}|{n} seguidors|
{n}K followers|Sekėjų: {n} tūkst.|{n} mil seguidors|
{n} notifications|Pranešimų: {n}|{n} notificacions|{n} alerts
Home|Pradžia|Inici|Feed
Search|Ieškoti|Cerca|Find
Previous|Ankstesnis|Anterior|Step back
Next|Toliau|Següent|Keep going
View next page|Rodyti kitą puslapį|Mostra la pàgina següent|Go forward one page
Page {n} of {other}|{n} puslapis iš {other}|Pàgina {n} de {other}|Page {n} ({other} in all)
{n} results|Rezultatų: {n}|{n} resultats|{n} matches
No results found|Rezultatų nerasta|No s’ha trobat cap resultat|Nothing matches your search
LinkedIn Member|„LinkedIn“ narys|Membre de LinkedIn|Private member
Add a note to your invitation?|Pridėti pastabą prie kvietimo?|Vols afegir una nota a la invitació?|Say why you want to connect?
Add a note to your invitation|Pridėkite pastabą prie kvietimo|Afegeix una nota a la invitació|Say why you want to connect
Personalize your invitation to {name} by adding a note.|Suasmeninkite kvietimą nariui {name} pridėdami pastabą.|Personalitza la invitació a {name} amb una nota.|Your request to {name} can carry a few words from you.
Add a note|Pridėti pastabą|Afegeix una nota|Personalize
Send without a note|Siųsti be pastabos|Envia sense nota|Request as is
Send invitation|Siųsti kvietimą|Envia la invitació|Send request now
Please limit personal note to 300 characters.|Pastaba negali būti ilgesnė nei 300 simbolių.|La nota pot tenir fins a 300 caràcters.|You have up to 300 characters.
Cancel|Atsisakyti|Cancel·la|Never mind
Cancel adding a note|Nebepridėti pastabos|Cancel·la la nota|Stop personalizing
Dismiss|Uždaryti|Tanca|Close window
Continue|Tęsti|Continua|Carry on
Before you go on|Prieš tęsdami|Abans de continuar|
Our terms have been updated.|Mūsų sąlygos atnaujintos.|Hem actualitzat les condicions.|
{name} and follow|{name} ir sekti|{name} i segueix|{name} and add to feed
Do you know {name}?|Ar pažįstate narį {name}?|Coneixes {name}?|Have you met {name}?
To verify this member knows you, please enter their email to connect.|Įveskite šio nario el. pašto adresą ir patvirtinkite, kad jis jus pažįsta.|Per verificar que aquest membre et coneix, introdueix-ne l’adreça electrònica.|This member takes requests only from people who have their email.
Invitation sent|Kvietimas išsiųstas|S’ha enviat la invitació|Request delivered
You’ve reached the weekly invitation limit|Pasiekėte savaitės kvietimų ribą|Has arribat al límit setmanal d’invitacions|You have used this week’s requests
You’re out of free custom notes|Išnaudojote nemokamas pastabas|Ja no et queden notes gratuïtes|You have used your free personalized requests
Got it|Supratau|Entesos|Okay
Try Premium for free|Išbandykite „Premium“ nemokamai|Prova Premium de franc|Start a free Premium trial
Message {name} with Premium|Rašykite nariui {name} su „Premium“|Escriu a {name} amb Premium|Get Premium to chat with {name}
Messaging|Žinutės|Missatges|Chats
New message|Nauja žinutė|Missatge nou|New chat
Remove {name}|Pašalinti: {name}|Treu {name}|Take {name} off this chat
Enter message recipients|Įveskite gavėjus|Introdueix els destinataris|Add people
Close your conversation|Uždaryti pokalbį|Tanca la conversa|Close this chat
Write a message…|Rašykite žinutę…|Escriu un missatge…|Start typing…
Send|Siųsti|Envia|Send now
Attach a file|Pridėti failą|Adjunta un fitxer|Add a document
Open send options|Atverti siuntimo parinktis|Obre les opcions d’enviament|Sending preferences
Press Enter to Send|Norėdami siųsti, paspauskite „Enter“|Prem Retorn per enviar|Hit Return to send
Subject (optional)|Tema (neprivaloma)|Assumpte (opcional)|Topic, if any
Use 1 of 5 InMail credits|Naudoti 1 iš 5 „InMail“ kreditų|Fes servir 1 dels 5 crèdits d’InMail|Costs 1 of your 5 InMail credits
Sponsored|Remiama|Patrocinat|Paid partnership
(Edited)|(Redaguota)|(Editat)|(Changed)
Today|Šiandien|Avui|
Conversation List|Pokalbių sąrašas|Llista de converses|Your chats
Load more conversations|Įkelti daugiau pokalbių|Carrega més converses|Show older chats
{n} unread message|{n} neskaityta žinutė|{n} missatge no llegit|{n} new chat message
{n} unread messages|{n} neskaitytos žinutės|{n} missatges no llegits|{n} new chat messages
You: {name}|Jūs: {name}|Tu: {name}|Me: {name}
Manage invitations|Tvarkyti kvietimus|Gestiona les invitacions|Contact requests
Received|Gauti|Rebudes|Incoming
Sent|Išsiųsti|Enviades|Outgoing
Sent {name}|Išsiųsta {name}|Enviada {name}|Asked {name}
today|šiandien|avui|
People ({n})|Žmonės ({n})|Persones ({n})|Members ({n})
Focused ({n})|Svarbiausi ({n})|Destacades ({n})|Top ({n})
Other ({n})|Kiti ({n})|Altres ({n})|Filtered ({n})
invited you to follow its page|kviečia sekti savo puslapį|t’ha convidat a seguir la seva pàgina|would like you to add its page to your feed
{n} minute ago|prieš {n} minutę|fa {n} minut|
{n} hours ago|prieš {n} valandas|fa {n} hores|
{n} day ago|prieš {n} dieną|fa {n} dia|
{n} days ago|prieš {n} dienas|fa {n} dies|
{n} week ago|prieš {n} savaitę|fa {n} setmana|
{n} weeks ago|prieš {n} savaites|fa {n} setmanes|
{n} month ago|prieš {n} mėnesį|fa {n} mes|
{n}h|{n} val.|{n} h|
{n}d|{n} d.|{n} d|
{n}w|{n} sav.|{n} setm.|
{n}mo|{n} mėn.|{n} m|
{name} - {other}|{name} - {other}|{name} - {other}|
Jan {n}|{n} m. saus.|gen. del {n}|
Feb {n}|{n} m. vas.|febr. del {n}|
Mar {n}|{n} m. kov.|març del {n}|
Jun {n}|{n} m. birž.|juny del {n}|
Aug {n}|{n} m. rugp.|ag. del {n}|
Sep {n}|{n} m. rugs.|set. del {n}|
Dec {n}|{n} m. gruod.|des. del {n}|
Present|dabar|actualitat|Now
Jan {n}, {other}|{other} m. saus. {n} d.|{n} de gen. del {other}|
Feb {n}, {other}|{other} m. vas. {n} d.|{n} de febr. del {other}|
Mar {n}, {other}|{other} m. kov. {n} d.|{n} de març del {other}|
{n} mos|{n} mėnesiai|{n} mesos|{n} months
{n} yrs|{n} metai|{n} anys|{n} years
1 yr {n} mos|1 metai ir {n} mėnesiai|1 any i {n} mesos|1 year {n} months
{n} yrs {other} mos|{n} metai {other} mėnesiai|{n} anys i {other} mesos|{n} years {other} months
€{n}K/yr|{n} tūkst. € per metus|{n} mil €/any|€{n}K a year
Some time ago|Prieš kurį laiką|Fa un temps|
Posted {name}|Paskelbta {name}|Publicada {name}|Listed {name}
{n} applicants|Kandidatų: {n}|{n} candidats|{n} candidates
{n} benefits|Privalumų: {n}|{n} avantatges|{n} perks
Verified job|Patvirtintas skelbimas|Oferta verificada|Vetted role
{name} (Verified job)|{name} (patvirtintas skelbimas)|{name} (oferta verificada)|{name} (Vetted role)
{name} with verification|{name} su patvirtinimu|{name} amb verificació|{name}, vetted
Save|Išsaugoti|Desa|Keep
Saved|Išsaugota|Desada|Kept
Save the job|Išsaugoti skelbimą|Desa l’oferta|Keep this role
Unsave the job|Pašalinti skelbimą iš išsaugotų|Deixa de desar l’oferta|Stop keeping this role
Save {name} at {other}|Išsaugoti skelbimą {name} įmonėje {other}|Desa l’oferta {name} a l’empresa {other}|Keep {name} at {other}
Saved {name} at {other}|Išsaugotas skelbimas {name} įmonėje {other}|Has desat l’oferta {name} a l’empresa {other}|Kept {name} at {other}
Dismiss {name} job|Slėpti skelbimą {name}|Descarta l’oferta {name}|Hide the {name} role
Easy Apply|Paprastas kandidatavimas|Candidatura senzilla|Apply with profile
Easy Apply to this job|Paprastas kandidatavimas į šią vietą|Candidatura senzilla a aquesta oferta|Apply with profile for this role
Easy Apply to {name} at {other}|Paprastas kandidatavimas: {name} įmonėje {other}|Candidatura senzilla per a {name} a l’empresa {other}|Apply with profile for {name} at {other}
You’ve reached today’s Easy Apply limit. Save this job and apply tomorrow.|Pasiekėte šios dienos paprasto kandidatavimo ribą. Išsaugokite skelbimą ir kandidatuokite rytoj.|Has arribat al límit diari de candidatures senzilles. Desa l’oferta i presenta-t’hi demà.|That is all the applications for today. Keep this role and come back tomorrow.
Apply|Kandidatuoti|Presenta-t’hi|Go to employer
Apply on company website|Kandidatuoti įmonės svetainėje|Presenta-t’hi al web de l’empresa|Go to the employer’s site to apply
Apply to {name} on company website|Kandidatuoti į vietą {name} įmonės svetainėje|Presenta’t a l’oferta {name} al web de l’empresa|Go to the employer’s site to apply for {name}
Apply to {name}|Kandidatuoti į įmonę {name}|Candidatura per a {name}|Your application for {name}
No longer accepting applications|Paraiškos nebepriimamos|Ja no s’accepten candidatures|Hiring for this role has stopped
About the job|Apie darbą|Sobre la feina|Role description
Meet the hiring team|Susipažinkite su atrankos komanda|Coneix l’equip de selecció|Who is recruiting
Job poster|Skelbimo autorius|Anunciant de l’oferta|Listed this role
People you can reach out to|Žmonės, į kuriuos galite kreiptis|Persones amb qui pots contactar|Ask someone you know
More jobs|Daugiau skelbimų|Més ofertes|Similar roles
No matching jobs found|Tinkamų skelbimų nerasta|No s’ha trobat cap oferta que hi coincideixi|No roles match your search
Jobs you may be interested in|Skelbimai, kurie gali jus sudominti|Ofertes que et poden interessar|Roles picked for you
Job tracker|Darbo paieškos eiga|Seguiment d’ofertes|Your roles
My Jobs|Mano skelbimai|Les meves ofertes|Role list
No jobs here yet|Čia dar nėra skelbimų|Encara no hi ha cap oferta|This list has no roles so far
Applied|Kandidatuota|Presentades|Submitted
Archived|Archyvuota|Arxivades|Past
Draft|Juodraštis|Esborrany|Unfinished
Remote|Nuotoliu|En remot|Fully remote
Hybrid|Mišrus darbas|Híbrid|Partly remote
On-site|Darbo vietoje|Presencial|Office-based
Full-time|Visas etatas|Jornada completa|Full hours
Part-time|Dalis etato|Jornada parcial|Reduced hours
Contract|Pagal sutartį|Contracte per obra|Fixed term
Internship|Stažuotė|Pràctiques|Traineeship
Application status|Paraiškos būsena|Estat de la candidatura|Where you stand
Application submitted|Paraiška pateikta|Candidatura enviada|Application delivered
Applied {name}|Kandidatuota {name}|T’hi has presentat {name}|Submitted {name}
Your application was sent to {name}|Jūsų paraiška išsiųsta įmonei {name}|La teva candidatura s’ha enviat a {name}|{name} now has your application
Done|Atlikta|Fet|All set
Job search safety reminder|Priminimas apie saugią darbo paiešką|Recordatori de seguretat en la cerca de feina|Stay safe while you search
Look the company up first, and never pay to be considered.|Pirmiausia pasidomėkite įmone ir niekada nemokėkite už dalyvavimą atrankoje.|Informa’t primer sobre l’empresa i no paguis mai per optar a una feina.|
Review job post|Peržiūrėti skelbimą|Revisa l’oferta|Reread the role
Continue applying|Tęsti kandidatavimą|Continua amb la candidatura|Go on to the form
Your job application progress is at {n} percent.|Užpildyta {n} proc. paraiškos.|Has completat el {n} per cent de la candidatura.|You are {n} percent of the way through.
{n} pages|{n} psl.|{n} pàgines|{n} steps
Email address|El. pašto adresas|Adreça electrònica|Your email
Phone country code|Šalies telefono kodas|Prefix del país|Dialing code
Mobile phone number|Mobiliojo telefono numeris|Número de mòbil|Cell number
Resume|Gyvenimo aprašymas|Currículum|CV
Selected|Pasirinkta|Seleccionat|In use
Select this resume|Pasirinkti šį gyvenimo aprašymą|Selecciona aquest currículum|Use this CV
Select resume {name}|Pasirinkti gyvenimo aprašymą {name}|Selecciona el currículum {name}|Use CV {name}
Deselect resume {name}|Nebesirinkti gyvenimo aprašymo {name}|Desmarca el currículum {name}|Stop using CV {name}
Download resume {name}|Atsisiųsti gyvenimo aprašymą {name}|Baixa el currículum {name}|Get a copy of CV {name}
Upload resume|Įkelti gyvenimo aprašymą|Puja un currículum|Add a new CV
Upload resume button. DOC, DOCX and PDF only, up to 2 MB.|Gyvenimo aprašymo įkėlimo mygtukas. Tik DOC, DOCX ir PDF, iki 2 MB.|Botó per pujar un currículum. Només DOC, DOCX i PDF, fins a 2 MB.|Add a new CV, as DOC, DOCX or PDF, of 2 MB at most.
Additional Questions|Papildomi klausimai|Preguntes addicionals|The employer asks
Work authorization|Leidimas dirbti|Permís de treball|Right to work
Required|Privaloma|Obligatori|Needs an answer
Select an option|Pasirinkite variantą|Selecciona una opció|Choose an answer
Please enter a valid answer|Įveskite tinkamą atsakymą|Introdueix una resposta vàlida|Check this answer
Please make a selection|Pasirinkite atsakymą|Tria una resposta|Choose one to go on
Enter a whole number between 0 and 99|Įveskite sveikąjį skaičių nuo 0 iki 99|Introdueix un nombre enter entre 0 i 99|
Enter a valid phone number|Įveskite tinkamą telefono numerį|Introdueix un número de telèfon vàlid|Check this number
Continue to next step|Pereiti prie kito žingsnio|Continua al pas següent|Keep going with the form
Back|Atgal|Enrere|Return
Back to previous step|Grįžti į ankstesnį žingsnį|Torna al pas anterior|Return to the step before
Review|Peržiūrėti|Revisa|Preview
Review your application|Peržiūrėkite savo paraišką|Revisa la candidatura|Preview what you will send
Submit application|Pateikti paraišką|Envia la candidatura|Send to employer
Edit|Redaguoti|Edita|Change
Edit {name}|Redaguoti: {name}|Edita: {name}|Change {name}
Follow {name} to stay up to date with their page.|Sekite įmonę {name} ir gaukite jos puslapio naujienas.|Segueix {name} per estar al dia de la seva pàgina.|Also add news from {name} to my feed.
Applying leaves your profile as it is.|Kandidatuojant jūsų profilis nesikeičia.|La candidatura no modifica el teu perfil.|Nothing here changes your profile.
Save this application?|Išsaugoti šią paraišką?|Vols desar aquesta candidatura?|Keep this application for later?
Discard changes?|Atmesti pakeitimus?|Vols descartar els canvis?|Leave without your changes?
Discard|Atmesti|Descarta|Throw away
First name|Vardas|Nom|Given name
Last name|Pavardė|Cognoms|Family name
Additional name|Papildomas vardas|Nom addicional|Also known as
Pronouns|Įvardžiai|Pronoms|
Headline|Antraštė|Titular|Professional title
Current position|Dabartinės pareigos|Càrrec actual|Present role
School|Mokymo įstaiga|Centre educatiu|Place of study
Country/Region|Šalis / regionas|País o regió|Country or territory
City|Miestas|Ciutat|Town or city
Notify network|Pranešti ryšiams|Avisa la xarxa|Tell my contacts
Your changes were saved|Pakeitimai išsaugoti|S’han desat els canvis|Your profile is up to date
Overview|Apžvalga|Visió general|Who we are
Website|Svetainė|Lloc web|Homepage
Industry|Veiklos sritis|Sector|Line of business
Company size|Įmonės dydis|Mida de l’empresa|Workforce
{name} employees|Darbuotojų: {name}|{name} treballadors|{name} staff
{n} associated members|Susijusių narių: {n}|{n} membres associats|{n} members work here
Headquarters|Būstinė|Seu|Main office
Type|Tipas|Tipus|Ownership
Privately Held|Privati įmonė|Empresa privada|Privately owned
Founded|Įkurta|Any de fundació|In business since
Specialties|Specializacija|Especialitats|Known for
Company pages|Įmonės puslapiai|Pàgines de l’empresa|Company sections
Company, {name}.|Įmonė, {name}.|Empresa, {name}.|Organization, {name}.
Posts|Įrašai|Publicacions|Contributions
Nothing to see for now|Kol kas nieko nėra|De moment no hi ha res|It is quiet here
{name} reposted this|{name} pasidalijo šiuo įrašu|{name} ho ha tornat a publicar|{name} passed this on
hashtag|grotažymė|etiqueta|topic
Comment|Komentuoti|Comenta|Discuss
{n} comments|Komentarų: {n}|{n} comentaris|{n} in the discussion
Load more comments|Įkelti daugiau komentarų|Carrega més comentaris|See more of the discussion
Comments have been turned off for this post.|Šio įrašo komentarai išjungti.|S’han desactivat els comentaris d’aquesta publicació.|The author has closed the discussion.
Like|Patinka|M’agrada|Appreciate
React Like|Reaguoti: patinka|Reacciona amb M’agrada|React with Appreciate
Reaction button state: no reaction|Reakcijos mygtuko būsena: reakcijos nėra|Estat del botó de reacció: cap reacció|Appreciate, not selected
Reply|Atsakyti|Respon|Write back
Show Emoji Picker|Rodyti jaustukus|Mostra el selector d’emojis|Insert an emoji
Open control menu for post by {name}|Atverti autoriaus {name} įrašo meniu|Obre el menú de la publicació de {name}|Tools for this contribution from {name}
View more options for {name}’s comment.|Daugiau autoriaus {name} komentaro parinkčių.|Mostra més opcions per al comentari de {name}.|More tools for the remark from {name}.
Open options for {name}’s comment.|Atverti autoriaus {name} komentaro parinktis.|Obre les opcions del comentari de {name}.|Tools for the remark from {name}.
Text editor for creating content|Turinio kūrimo teksto rengyklė|Editor de text per crear contingut|Write your text here
Text editor for creating comment|Komentaro kūrimo teksto rengyklė|Editor de text per crear un comentari|Join the discussion
Start a post|Pradėti įrašą|Comença una publicació|What’s new with you?
Create a post|Sukurti įrašą|Crea una publicació|Your contribution
Schedule post|Suplanuoti įrašą|Programa la publicació|Pick a time
Post|Skelbti|Publica|Publish now
Post to {name}|Kam skelbti: {name}|Publica per a: {name}|Audience: {name}
{name} Post to|{name} Kam skelbti:|{name} Publica per a:|{name} Audience:
Anyone|Visiems|Tothom|Public
Connections only|Tik ryšiams|Només contactes|Just my contacts
View post|Peržiūrėti įrašą|Mostra la publicació|Take a look
We were unable to post that. Try again.|Paskelbti nepavyko. Bandykite dar kartą.|No s’ha pogut publicar. Torna-ho a provar.|That was not published. Give it another go.
Something went wrong. Please try again.|Įvyko klaida. Bandykite dar kartą.|S’ha produït un error. Torna-ho a provar.|We hit a snag. Give it another go.
`;

export const HELD_OUT = {
  languages: [wordingFrom(TABLE, 1, "lt"), wordingFrom(TABLE, 2, "ca")],
  reworded: wordingFrom(TABLE, 3, "en"),
};
