import { wordingFrom } from "./wording.ts";

// For measuring only: once the product or a prompt is changed to suit one of these, it must be replaced.
// English, two languages that the real site does not offer, and reworded English.
const TABLE = `
Connect|Poveži se|Conectar|Add to network
Invite {name} to connect|Povabi osebo {name} k povezovanju|Convidar a {name} a conectar|Add {name} to your network
More|Več|Máis|Actions
More actions|Več dejanj|Máis accións|Other actions
Message|Sporočilo|Mensaxe|Write
Message {name}|Pošlji sporočilo osebi {name}|Enviarlle unha mensaxe a {name}|Write to {name}
Pending|Na čakanju|Pendente|Awaiting reply
Pending, click to withdraw invitation sent to {name}|Na čakanju, kliknite za umik vabila, poslanega osebi {name}|Pendente, preme para retirar o convite enviado a {name}|Awaiting reply, select to recall your invite to {name}
Withdraw|Umakni|Retirar|Recall
Withdraw invitation|Umik vabila|Retirar o convite|Recall invite
Withdraw invitation sent to {name}|Umakni vabilo, poslano osebi {name}|Retirar o convite enviado a {name}|Recall your invite to {name}
You cannot invite this person again for three weeks.|Te osebe tri tedne ne boste mogli znova povabiti.|Non poderás volver convidar a esta persoa durante tres semanas.|There is a three-week wait before you can invite them again.
Accept|Sprejmi|Aceptar|Say yes
Accept {name}’s invitation|Sprejmi vabilo osebe {name}|Aceptar o convite de {name}|Say yes to the invite from {name}
Accept {name}’s request to connect|Sprejmi prošnjo osebe {name} za povezavo|Aceptar a solicitude de contacto de {name}|Say yes to {name} joining your network
Ignore|Prezri|Ignorar|Not interested
Ignore an invitation to connect from {name}|Prezri vabilo osebe {name} k povezovanju|Ignorar o convite para conectar de {name}|Not interested in the invite from {name}
Ignore {name}’s request to connect|Prezri prošnjo osebe {name} za povezavo|Ignorar a solicitude de contacto de {name}|Not interested in {name} joining your network
Follow|Spremljaj|Seguir|Get updates
Follow {name}|Spremljaj: {name}|Seguir a {name}|Get updates from {name}
Unfollow|Nehaj spremljati|Deixar de seguir|Stop updates
Unfollow {name}|Nehaj spremljati: {name}|Deixar de seguir a {name}|Stop updates from {name}
Remove connection|Odstrani povezavo|Eliminar o contacto|Remove from network
Remove your connection to {name}|Odstrani povezavo z osebo {name}|Eliminar a {name} dos teus contactos|Remove {name} from your network
Send profile in a message|Pošlji profil v sporočilu|Enviar o perfil nunha mensaxe|Forward this profile
Save to PDF|Shrani kot PDF|Gardar en PDF|Download a PDF copy
Report / Block|Prijavi / blokiraj|Denunciar / bloquear|Safety options
Edit intro|Uredi predstavitev|Editar a presentación|Update profile header
Edit about|Uredi opis|Editar o resumo|Update bio
Manage notifications about {name}|Upravljaj obvestila o osebi {name}|Xestionar as notificacións sobre {name}|Choose what you hear about {name}
1st|1.|1.º|1st level
2nd|2.|2.º|2nd level
3rd|3.|3.º|3rd level
3rd+|3.+|3.º+|3rd level+
• {name}|• {name}|• {name}|• {name}
{name} •|{name} •|{name} •|{name} •
{name} degree connection|Povezava {name} stopnje|Contacto de {name} grao|{name} in your network
Contact info|Podatki za stik|Información de contacto|How to reach
connections|povezav|contactos|in network
{name} is a mutual connection|{name} je skupna povezava|{name} é un contacto en común|{name} is in both your networks
View {name}’s profile|Prikaži profil osebe {name}|Ver o perfil de {name}|Visit {name}’s profile page
Photo|Fotografija|Foto|Image
Profile photo|Profilna fotografija|Foto do perfil|Profile image
Current company: {name}. Click to skip to experience card|Trenutno podjetje: {name}. Kliknite za skok na izkušnje|Empresa actual: {name}. Preme para ir á sección de experiencia|Employer: {name}. Select to see work history
Education: {name}. Click to skip to education card|Izobrazba: {name}. Kliknite za skok na izobrazbo|Formación: {name}. Preme para ir á sección de formación|Attended: {name}. Select to see academic background
About|Opis|Resumo|Bio
Activity|Dejavnost|Actividade|Latest
Experience|Izkušnje|Experiencia|Work history
Education|Izobrazba|Formación|Academic background
Skills|Veščine|Aptitudes|Expertise
Show all|Prikaži vse|Amosar todo|View full list
People you may know|Osebe, ki jih morda poznate|Persoas que quizais coñezas|Grow your network
{n} followers|Št. sledilcev: {n}|{n} seguidores|{n} subscribers
{n}K followers|{n} tis. sledilcev|{n} mil seguidores|{n}K subscribers
{n} notifications|Št. obvestil: {n}|{n} notificacións|{n} new items
Home|Domov|Inicio|For you
Search|Iskanje|Buscar|Explore
Previous|Prejšnja|Anterior|Prev
Next|Naprej|Seguinte|Proceed
View next page|Prikaži naslednjo stran|Ver a páxina seguinte|Proceed to the following page
Page {n} of {other}|Stran {n} od {other}|Páxina {n} de {other}|Showing page {n} out of {other}
{n} results|Št. zadetkov: {n}|{n} resultados|{n} found
No results found|Ni zadetkov|Non se atoparon resultados|We couldn’t find anything
LinkedIn Member|Član LinkedIna|Membro de LinkedIn|Someone on LinkedIn
Add a note to your invitation?|Želite vabilu dodati opombo?|Queres engadirlle unha nota ao convite?|Include a greeting with your invite?
Add a note to your invitation|Dodajte opombo k vabilu|Engádelle unha nota ao convite|Include a greeting with your invite
Personalize your invitation to {name} by adding a note.|Z opombo prilagodite vabilo za osebo {name}.|Personaliza o convite para {name} engadindo unha nota.|A short greeting helps {name} remember who you are.
Add a note|Dodaj opombo|Engadir unha nota|Include a greeting
Send without a note|Pošlji brez opombe|Enviar sen nota|Skip and invite
Send invitation|Pošlji vabilo|Enviar o convite|Send my invite
Please limit personal note to 300 characters.|Osebna opomba ima lahko največ 300 znakov.|A nota persoal non pode superar os 300 caracteres.|Keep your greeting within 300 characters.
Cancel|Prekliči|Cancelar|Not now
Cancel adding a note|Prekliči dodajanje opombe|Cancelar a nota|Leave the greeting out
Dismiss|Zapri|Pechar|Exit
Continue|Nadaljuj|Continuar|Move on
Before you go on|Preden nadaljujete|Antes de continuar|One thing first
Our terms have been updated.|Posodobili smo pogoje uporabe.|Actualizamos as nosas condicións.|We have revised our terms.
{name} and follow|{name} in spremljaj|{name} e seguir|{name} and get updates
Do you know {name}?|Ali poznate osebo {name}?|Coñeces a {name}?|Is {name} someone you know?
To verify this member knows you, please enter their email to connect.|Za povezavo vnesite e-poštni naslov tega člana, da preverimo, ali vas pozna.|Para comprobar que este membro te coñece, escribe o seu correo electrónico.|Provide their email so we can tell that you know each other.
Invitation sent|Vabilo je poslano|Enviouse o convite|Your invite is on its way
You’ve reached the weekly invitation limit|Dosegli ste tedensko omejitev vabil|Acadaches o límite semanal de convites|No invites left until next week
You’re out of free custom notes|Porabili ste vse brezplačne osebne opombe|Esgotaches as notas personalizadas gratuítas|No free greetings left
Got it|Razumem|Entendido|Understood
Try Premium for free|Preizkusite Premium brezplačno|Proba Premium de balde|Unlock Premium at no cost
Message {name} with Premium|Pišite osebi {name} z naročnino Premium|Escríbelle a {name} con Premium|Upgrade to write to {name}
Messaging|Sporočila|Mensaxes|Inbox
New message|Novo sporočilo|Nova mensaxe|Start a thread
Remove {name}|Odstrani: {name}|Quitar a {name}|Clear {name}
Enter message recipients|Vnesite prejemnike sporočila|Escribe os destinatarios da mensaxe|Who is this for?
Close your conversation|Zapri pogovor|Pechar a conversa|Exit this thread
Write a message…|Napišite sporočilo …|Escribe unha mensaxe…|What would you like to say?
Send|Pošlji|Enviar|Send it
Attach a file|Priloži datoteko|Anexar un ficheiro|Include an attachment
Open send options|Odpri možnosti pošiljanja|Abrir as opcións de envío|Choose how to send
Press Enter to Send|Za pošiljanje pritisnite Enter|Preme Intro para enviar|Enter key sends
Subject (optional)|Zadeva (neobvezno)|Asunto (opcional)|Title (not required)
Use 1 of 5 InMail credits|Porabi 1 od 5 kreditov InMail|Usar 1 de 5 créditos de InMail|5 InMail credits left, this takes 1
Sponsored|Sponzorirano|Patrocinado|Ad
(Edited)|(Urejeno)|(Editado)|(Revised)
Today|Danes|Hoxe|
Conversation List|Seznam pogovorov|Lista de conversas|All threads
Load more conversations|Naloži več pogovorov|Cargar máis conversas|View earlier threads
{n} unread message|{n} neprebrano sporočilo|{n} mensaxe sen ler|{n} unopened message
{n} unread messages|Neprebrana sporočila: {n}|{n} mensaxes sen ler|{n} unopened messages
You: {name}|Vi: {name}|Ti: {name}|You wrote: {name}
Manage invitations|Upravljanje vabil|Xestionar os convites|Your invites
Received|Prejeto|Recibidos|To you
Sent|Poslano|Enviados|From you
Sent {name}|Poslano {name}|Enviado {name}|Invited {name}
today|danes|hoxe|
People ({n})|Osebe ({n})|Persoas ({n})|Individuals ({n})
Focused ({n})|Prednostno ({n})|Prioritarios ({n})|Priority ({n})
Other ({n})|Drugo ({n})|Outros ({n})|Everything else ({n})
invited you to follow its page|vas vabi, da spremljate njihovo stran|convidoute a seguir a súa páxina|suggests you get updates from its page
{n} minute ago|pred {n} minuto|hai {n} minuto|{n} min ago
{n} hours ago|pred {n} urami|hai {n} horas|{n} hrs ago
{n} day ago|pred {n} dnevom|hai {n} día|
{n} days ago|pred {n} dnevi|hai {n} días|
{n} week ago|pred {n} tednom|hai {n} semana|{n} wk ago
{n} weeks ago|pred {n} tedni|hai {n} semanas|{n} wks ago
{n} month ago|pred {n} mesecem|hai {n} mes|{n} mo ago
{n}h|{n} h|{n} h|{n} hr
{n}d|{n} d|{n} d|
{n}w|{n} ted.|{n} sem.|{n} wk
{n}mo|{n} mes.|{n} mes.|{n} mo
{name} - {other}|{name} – {other}|{name} - {other}|{name} – {other}
Jan {n}|jan. {n}|xan. de {n}|January {n}
Feb {n}|feb. {n}|feb. de {n}|February {n}
Mar {n}|mar. {n}|mar. de {n}|March {n}
Jun {n}|jun. {n}|xuño de {n}|June {n}
Aug {n}|avg. {n}|ago. de {n}|August {n}
Sep {n}|sep. {n}|set. de {n}|September {n}
Dec {n}|dec. {n}|dec. de {n}|December {n}
Present|zdaj|actualidade|Ongoing
Jan {n}, {other}|{n}. jan. {other}|{n} de xan. de {other}|January {n}, {other}
Feb {n}, {other}|{n}. feb. {other}|{n} de feb. de {other}|February {n}, {other}
Mar {n}, {other}|{n}. mar. {other}|{n} de mar. de {other}|March {n}, {other}
{n} mos|{n} mesecev|{n} meses|{n} mths
{n} yrs|{n} l.|{n} anos|{n} y
1 yr {n} mos|1 leto {n} mes.|1 ano e {n} meses|1 y, {n} mths
{n} yrs {other} mos|{n} l. {other} mes.|{n} anos e {other} meses|{n} y, {other} mths
€{n}K/yr|{n} tis. €/leto|{n} mil €/ano|€{n}K annually
Some time ago|Pred časom|Hai un tempo|A while back
Posted {name}|Objavljeno {name}|Publicado {name}|Opened {name}
{n} applicants|Št. kandidatov: {n}|{n} candidaturas|{n} people have applied
{n} benefits|Št. ugodnosti: {n}|{n} vantaxes|{n} extras
Verified job|Preverjen oglas|Emprego verificado|Trusted opening
{name} (Verified job)|{name} (preverjen oglas)|{name} (emprego verificado)|{name} (Trusted opening)
{name} with verification|{name} s preverjanjem|{name} con verificación|{name} with trust badge
Save|Shrani|Gardar|Save this
Saved|Shranjeno|Gardado|On your shortlist
Save the job|Shrani delovno mesto|Gardar o emprego|Shortlist this opening
Unsave the job|Odstrani delovno mesto iz shranjenih|Deixar de gardar o emprego|Take this opening off your shortlist
Save {name} at {other}|Shrani oglas {name} podjetja {other}|Gardar o emprego {name} en {other}|Shortlist {name} at {other}
Saved {name} at {other}|Shranjen oglas {name} podjetja {other}|Gardouse o emprego {name} en {other}|Shortlisted {name} at {other}
Dismiss {name} job|Skrij oglas {name}|Desbotar o emprego {name}|Don’t show the {name} opening again
Easy Apply|Enostavna prijava|Solicitude doada|Instant Apply
Easy Apply to this job|Enostavna prijava na to delovno mesto|Solicitude doada para este emprego|Instant Apply for this opening
Easy Apply to {name} at {other}|Enostavna prijava na delovno mesto {name} v podjetju {other}|Solicitude doada para {name} en {other}|Instant Apply for {name} at {other}
You’ve reached today’s Easy Apply limit. Save this job and apply tomorrow.|Dosegli ste današnjo omejitev enostavnih prijav. Shranite oglas in se prijavite jutri.|Acadaches o límite de solicitudes doadas de hoxe. Garda este emprego e solicítao mañá.|Instant Apply is paused for you until tomorrow. Shortlist this opening in the meantime.
Apply|Prijavi se|Solicitar|Apply externally
Apply on company website|Prijavi se na spletnem mestu podjetja|Solicitar no sitio web da empresa|Apply through their careers page
Apply to {name} on company website|Prijavi se na delovno mesto {name} na spletnem mestu podjetja|Solicitar o posto de {name} no sitio web da empresa|Apply for {name} through their careers page
Apply to {name}|Prijava v podjetje {name}|Solicitar emprego en {name}|Applying with {name}
No longer accepting applications|Prijave niso več mogoče|Xa non se admiten solicitudes|This opening has expired
About the job|O delovnem mestu|Sobre o emprego|What the work involves
Meet the hiring team|Spoznajte ekipo za zaposlovanje|Coñece o equipo de contratación|The people behind this opening
Job poster|Avtor oglasa|Anunciante do emprego|Hiring contact
People you can reach out to|Osebe, na katere se lahko obrnete|Persoas coas que podes contactar|Get an introduction
More jobs|Več delovnih mest|Máis empregos|Other openings
No matching jobs found|Ni ustreznih delovnih mest|Non se atoparon empregos que coincidan|We couldn’t find openings like that
Jobs you may be interested in|Delovna mesta, ki bi vas lahko zanimala|Empregos que che poden interesar|Openings worth a look
Job tracker|Pregled prijav|Seguimento de empregos|Career dashboard
My Jobs|Moja delovna mesta|Os meus empregos|My openings
No jobs here yet|Tukaj še ni delovnih mest|Aínda non hai empregos aquí|Openings you add will appear here
Applied|Prijavljeno|Solicitados|Application in
Archived|Arhivirano|Arquivados|Filed away
Draft|Osnutek|Borrador|Started
Remote|Na daljavo|A distancia|Work from home
Hybrid|Hibridno|Híbrido|Home and office
On-site|Na lokaciji|Presencial|In person
Full-time|Polni delovni čas|Xornada completa|Full time
Part-time|Krajši delovni čas|Xornada parcial|Part time
Contract|Pogodbeno delo|Por contrato|Contractor
Internship|Pripravništvo|Prácticas|Intern
Application status|Stanje prijave|Estado da solicitude|Your progress
Application submitted|Prijava je oddana|Solicitude enviada|Application complete
Applied {name}|Prijavljeno {name}|Solicitado {name}|Application made {name}
Your application was sent to {name}|Vaša prijava je bila poslana podjetju {name}|Enviouse a túa solicitude a {name}|We’ve passed your application to {name}
Done|Končano|Feito|Finished
Job search safety reminder|Opomnik za varno iskanje zaposlitve|Recordatorio de seguranza na busca de emprego|Watch out for job scams
Look the company up first, and never pay to be considered.|Najprej preverite podjetje in za obravnavo prijave nikoli ne plačujte.|Infórmate primeiro sobre a empresa e non pagues nunca por optar a un posto.|Research the employer. A real one will not ask you for money.
Review job post|Preglej oglas|Revisar a oferta|See the opening again
Continue applying|Nadaljuj s prijavo|Continuar coa solicitude|Proceed with application
Your job application progress is at {n} percent.|Prijava je izpolnjena {n}-odstotno.|Levas completado o {n} por cento da solicitude.|Application {n} percent complete.
{n} pages|Št. strani: {n}|{n} páxinas|{n} sections
Email address|E-poštni naslov|Enderezo de correo electrónico|Contact email
Phone country code|Klicna koda države|Prefixo telefónico do país|International prefix
Mobile phone number|Številka mobilnega telefona|Número de teléfono móbil|Best number to call
Resume|Življenjepis|Currículo|Résumé
Selected|Izbrano|Seleccionado|Attached
Select this resume|Izberi ta življenjepis|Seleccionar este currículo|Attach this résumé
Select resume {name}|Izberi življenjepis {name}|Seleccionar o currículo {name}|Attach résumé {name}
Deselect resume {name}|Prekliči izbor življenjepisa {name}|Desmarcar o currículo {name}|Detach résumé {name}
Download resume {name}|Prenesi življenjepis {name}|Descargar o currículo {name}|Save résumé {name} to your device
Upload resume|Naloži življenjepis|Cargar un currículo|Browse for a résumé
Upload resume button. DOC, DOCX and PDF only, up to 2 MB.|Gumb za nalaganje življenjepisa. Samo DOC, DOCX in PDF, do 2 MB.|Botón para cargar un currículo. Só DOC, DOCX e PDF, ata 2 MB.|Browse for a résumé. We take DOC, DOCX and PDF files under 2 MB.
Additional Questions|Dodatna vprašanja|Preguntas adicionais|A few more details
Work authorization|Delovno dovoljenje|Permiso de traballo|Employment eligibility
Required|Obvezno|Obrigatorio|Mandatory
Select an option|Izberite možnost|Selecciona unha opción|Pick from the list
Please enter a valid answer|Vnesite veljaven odgovor|Escribe unha resposta válida|That answer doesn’t look right
Please make a selection|Izberite odgovor|Escolle unha resposta|You haven’t picked anything yet
Enter a whole number between 0 and 99|Vnesite celo število med 0 in 99|Escribe un número enteiro entre 0 e 99|Use a number from 0 to 99, with no decimals
Enter a valid phone number|Vnesite veljavno telefonsko številko|Escribe un número de teléfono válido|That phone number doesn’t look right
Continue to next step|Nadaljuj na naslednji korak|Continuar ao seguinte paso|Proceed to the following section
Back|Nazaj|Atrás|Go back
Back to previous step|Nazaj na prejšnji korak|Volver ao paso anterior|Go back one section
Review|Preglej|Revisar|Check answers
Review your application|Preglejte svojo prijavo|Revisa a túa solicitude|Check your answers
Submit application|Oddaj prijavo|Enviar a solicitude|Finish and apply
Edit|Uredi|Editar|Modify
Edit {name}|Uredi: {name}|Editar {name}|Modify {name}
Follow {name} to stay up to date with their page.|Spremljajte podjetje {name} in bodite na tekočem z njihovo stranjo.|Segue a {name} para estar ao día das novidades da súa páxina.|Keep me posted on what {name} shares.
Applying leaves your profile as it is.|Prijava ne spremeni vašega profila.|A solicitude non modifica o teu perfil.|Your profile won’t be affected.
Save this application?|Želite shraniti to prijavo?|Queres gardar esta solicitude?|Finish this another time?
Discard changes?|Želite zavreči spremembe?|Queres desbotar os cambios?|Lose your edits?
Discard|Zavrzi|Desbotar|Don’t save
First name|Ime|Nome|Forename
Last name|Priimek|Apelidos|Surname
Additional name|Dodatno ime|Nome adicional|Other names
Pronouns|Zaimki|Pronomes|Your pronouns
Headline|Naslov profila|Titular|One-line summary
Current position|Trenutni položaj|Posto actual|Where you work now
School|Šola|Centro de ensino|Institution
Country/Region|Država/regija|País/rexión|Country
City|Kraj|Cidade|Locality
Notify network|Obvesti omrežje|Notificar á rede|Announce this change
Your changes were saved|Spremembe so shranjene|Gardáronse os cambios|Edits applied
Overview|Pregled|Vista xeral|At a glance
Website|Spletno mesto|Sitio web|Web address
Industry|Panoga|Sector|Field
Company size|Velikost podjetja|Tamaño da empresa|Headcount
{name} employees|{name} zaposlenih|{name} empregados|{name} team members
{n} associated members|Št. povezanih članov: {n}|{n} membros asociados|{n} linked profiles
Headquarters|Sedež|Sede|Based in
Type|Vrsta|Tipo|Structure
Privately Held|V zasebni lasti|De capital privado|Private company
Founded|Leto ustanovitve|Ano de fundación|Established
Specialties|Specializacije|Especialidades|Focus areas
Company pages|Strani podjetja|Páxinas da empresa|Browse this business
Company, {name}.|Podjetje, {name}.|Empresa, {name}.|Business, {name}.
Posts|Objave|Publicacións|Shares
Nothing to see for now|Za zdaj ni ničesar|Polo de agora non hai nada que ver|Check back soon
{name} reposted this|Oseba {name} je to znova objavila|{name} volveu publicar isto|Reshared by {name}
hashtag|ključnik|cancelo|tag
Comment|Komentiraj|Comentar|Respond
{n} comments|Št. komentarjev: {n}|{n} comentarios|{n} responses
Load more comments|Naloži več komentarjev|Cargar máis comentarios|View further responses
Comments have been turned off for this post.|Komentarji za to objavo so izklopljeni.|Desactiváronse os comentarios desta publicación.|Responses aren’t allowed here.
Like|Všeč mi je|Gústame|Thumbs up
React Like|Odzovi se z Všeč mi je|Reaccionar con Gústame|Give a thumbs up
Reaction button state: no reaction|Stanje gumba za odziv: brez odziva|Estado do botón de reacción: sen reacción|You haven’t reacted yet
Reply|Odgovori|Responder|Answer
Show Emoji Picker|Prikaži izbirnik emodžijev|Amosar o selector de emojis|Browse emoji
Open control menu for post by {name}|Odpri meni za objavo osebe {name}|Abrir o menú de control da publicación de {name}|Options for what {name} shared
View more options for {name}’s comment.|Prikaži več možnosti za komentar osebe {name}.|Ver máis opcións para o comentario de {name}.|Other options for {name}’s response.
Open options for {name}’s comment.|Odpri možnosti za komentar osebe {name}.|Abrir as opcións do comentario de {name}.|Options for {name}’s response.
Text editor for creating content|Urejevalnik besedila za ustvarjanje vsebine|Editor de texto para crear contido|Compose what you want to share
Text editor for creating comment|Urejevalnik besedila za pisanje komentarja|Editor de texto para crear un comentario|Compose your response
Start a post|Začnite objavo|Comezar unha publicación|Share something
Create a post|Ustvarjanje objave|Crear unha publicación|Share with your network
Schedule post|Načrtuj objavo|Programar a publicación|Share at a set time
Post|Objavi|Publicar|Share it
Post to {name}|Objavi za: {name}|Publicar para: {name}|Visible to {name}
{name} Post to|{name} Objavi za:|{name} Publicar para:|{name} Visible to
Anyone|Vsi|Calquera|Everybody
Connections only|Samo povezave|Só contactos|My network only
View post|Prikaži objavo|Ver a publicación|See what you shared
We were unable to post that. Try again.|Tega ni bilo mogoče objaviti. Poskusite znova.|Non se puido publicar. Téntao de novo.|Sharing failed. Please retry.
Something went wrong. Please try again.|Prišlo je do napake. Poskusite znova.|Algo fallou. Téntao de novo.|That didn’t work. Please retry.
`;

export const HELD_OUT = {
  languages: [wordingFrom(TABLE, 1, "sl"), wordingFrom(TABLE, 2, "gl")],
  reworded: wordingFrom(TABLE, 3, "en"),
};
