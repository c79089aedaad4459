import { wordingFrom } from "./wording.ts";

// For measuring only: once the product or a prompt is changed to suit one of these, it must be replaced.
// English, two languages that the real site does not offer, and reworded English.
const TABLE = `
Connect|Байланыс орнату|Konektatu|Add to network
Invite {name} to connect|{name} деген қолданушыны байланыс орнатуға шақыру|Gonbidatu {name} konektatzera|Ask {name} to join your network
More|Тағы|Gehiago|Options
More actions|Басқа әрекеттер|Ekintza gehiago|Other things you can do
Message|Хат жазу|Mezua|Chat
Message {name}|{name} деген қолданушыға хат жазу|Bidali mezua {name} erabiltzaileari|Start a chat with {name}
Pending|Күтілуде|Zain|Awaiting reply
Pending, click to withdraw invitation sent to {name}|Күтілуде, {name} деген қолданушыға жіберілген шақыруды қайтарып алу үшін басыңыз|Zain; egin klik {name} erabiltzaileari bidalitako gonbidapena erretiratzeko|Awaiting reply. Select to take back your request to {name}
Withdraw|Қайтарып алу|Erretiratu|Take back
Withdraw invitation|Шақыруды қайтарып алу|Erretiratu gonbidapena|Take back request
Withdraw invitation sent to {name}|{name} деген қолданушыға жіберілген шақыруды қайтарып алу|Erretiratu {name} erabiltzaileari bidalitako gonbidapena|Take back your request to {name}
You cannot invite this person again for three weeks.|Бұл адамды үш апта бойы қайта шақыра алмайсыз.|Hiru astez ezingo duzu pertsona hau berriro gonbidatu.|You’ll need to wait 21 days before asking them again.
Accept|Қабылдау|Onartu|Approve
Accept {name}’s invitation|{name} жіберген шақыруды қабылдау|Onartu {name} erabiltzailearen gonbidapena|Approve the invite from {name}
Accept {name}’s request to connect|{name} жіберген байланыс сұрауын қабылдау|Onartu {name} erabiltzailearen konexio-eskaera|Let {name} into your network
Ignore|Елемеу|Ez ikusi egin|Pass
Ignore an invitation to connect from {name}|{name} жіберген байланыс шақыруын елемеу|Egin ez ikusi {name} erabiltzailearen konektatzeko gonbidapenari|Pass on the invite from {name}
Ignore {name}’s request to connect|{name} жіберген байланыс сұрауын елемеу|Egin ez ikusi {name} erabiltzailearen konexio-eskaerari|Pass on adding {name} to your network
Follow|Жазылу|Jarraitu|Get updates
Follow {name}|{name} жаңалықтарына жазылу|Jarraitu {name} erabiltzaileari|Get updates from {name}
Unfollow|Жазылудан бас тарту|Utzi jarraitzeari|Stop updates
Unfollow {name}|{name} жаңалықтарына жазылудан бас тарту|Utzi {name} jarraitzeari|Stop updates from {name}
Remove connection|Байланысты үзу|Kendu kontaktua|Drop from network
Remove your connection to {name}|{name} деген қолданушымен байланысты үзу|Kendu {name} zure kontaktuetatik|Drop {name} from your network
Send profile in a message|Профильді хатпен жіберу|Bidali profila mezu batean|Share profile by chat
Save to PDF|PDF ретінде сақтау|Gorde PDF gisa|Export as PDF
Report / Block|Шағымдану / Бұғаттау|Salatu / Blokeatu|Flag or block
Edit intro|Кіріспені өңдеу|Editatu aurkezpena|Update your basics
Edit about|Өзім туралы бөлімін өңдеу|Editatu laburpena|Update your bio
Manage notifications about {name}|{name} туралы хабарландыруларды басқару|Kudeatu {name} erabiltzaileari buruzko jakinarazpenak|Alert settings for {name}
1st|1-ші|1.a|Direct
2nd|2-ші|2.a|Two steps away
3rd|3-ші|3.a|Three steps away
3rd+|3-ші+|3.a+|Three or more steps away
• {name}|||– {name}
{name} •|||{name} –
{name} degree connection|{name} деңгейдегі байланыс|Kontaktu-maila: {name}|Network distance: {name}
Contact info|Байланыс деректері|Harremanetarako datuak|Ways to get in touch
connections|байланыс|kontaktu|people in network
{name} is a mutual connection|{name} — ортақ танысыңыз|{name} bion kontaktua da|You both know {name}
View {name}’s profile|{name} профилін көру|Ikusi {name} erabiltzailearen profila|Go to the profile of {name}
Photo|Сурет|Argazkia|Picture
Profile photo|Профиль суреті|Profileko argazkia|Member picture
Current company: {name}. Click to skip to experience card|Қазіргі компаниясы: {name}. Тәжірибе бөліміне өту үшін басыңыз|Egungo enpresa: {name}. Egin klik esperientziaren txartelera joateko|Works at {name}. Jump to work history
Education: {name}. Click to skip to education card|Білімі: {name}. Білім бөліміне өту үшін басыңыз|Hezkuntza: {name}. Egin klik hezkuntzaren txartelera joateko|Studied at {name}. Jump to studies
About|Мәлімет|Honi buruz|Bio
Activity|Белсенділік|Jarduera|What’s new
Experience|Жұмыс тәжірибесі|Esperientzia|Work history
Education|Білімі|Hezkuntza|Studies
Skills|Дағдылар|Gaitasunak|Strengths
Show all|Барлығын көрсету|Erakutsi guztiak|See the full list
People you may know|Сіз тануыңыз мүмкін адамдар|Agian ezagutuko dituzun pertsonak|Familiar faces
{n} followers|{n} жазылушы|{n} jarraitzaile|Followed by {n}
{n}K followers|{n} мың жазылушы|{n} mila jarraitzaile|Followed by {n} thousand
{n} notifications|{n} хабарландыру|{n} jakinarazpen|Alerts: {n}
Home|Басты бет|Hasiera|Feed
Search|Іздеу|Bilatu|Find
Previous|Алдыңғы|Aurrekoa|Go back one
Next|Келесі|Hurrengoa|Forward
View next page|Келесі бетті көру|Ikusi hurrengo orria|Go forward a page
Page {n} of {other}|{other} беттің {n}-беті|{other} orritik {n}.a|Showing page {n} ({other} in all)
{n} results|{n} нәтиже|{n} emaitza|Matches: {n}
No results found|Ештеңе табылмады|Ez da emaitzarik aurkitu|We came up empty
LinkedIn Member|LinkedIn қолданушысы|LinkedIn-eko kidea|Private member
Add a note to your invitation?|Шақыруға жазба қосасыз ба?|Gonbidapenari ohar bat gehitu nahi diozu?|Want to say hello with your request?
Add a note to your invitation|Шақыруға жазба қосыңыз|Gehitu ohar bat gonbidapenari|Say hello with your request
Personalize your invitation to {name} by adding a note.|Жазба қосып, {name} деген қолданушыға арналған шақыруды жекелендіріңіз.|Pertsonalizatu {name} erabiltzailearentzako gonbidapena ohar bat gehituta.|A short greeting tells {name} why you’re reaching out.
Add a note|Жазба қосу|Gehitu oharra|Write a greeting
Send without a note|Жазбасыз жіберу|Bidali oharrik gabe|Skip greeting and request
Send invitation|Шақыруды жіберу|Bidali gonbidapena|Make request
Please limit personal note to 300 characters.|Жеке жазба 300 таңбадан аспауы керек.|Ohar pertsonalak 300 karaktere izan ditzake gehienez.|Greetings can run to 300 characters.
Cancel|Бас тарту|Utzi|Never mind
Cancel adding a note|Жазба қосудан бас тарту|Utzi oharra gehitzeari|Never mind the greeting
Dismiss|Жабу|Itxi|Close this
Continue|Жалғастыру|Egin aurrera|Carry on
Before you go on|Жалғастырмас бұрын|Aurrera egin aurretik|One thing first
Our terms have been updated.|Шарттарымыз жаңартылды.|Gure baldintzak eguneratu dira.|We’ve made changes to our terms.
{name} and follow|{name} және жазылу|{name} eta jarraitu|{name} plus get updates
Do you know {name}?|{name} сізге таныс па?|{name} ezagutzen duzu?|Have you met {name}?
To verify this member knows you, please enter their email to connect.|Бұл қолданушының сізді танитынын растау үшін оның электрондық поштасын енгізіңіз.|Kide honek ezagutzen zaituela egiaztatzeko, idatzi haren helbide elektronikoa.|Type their email so we can tell that you know each other.
Invitation sent|Шақыру жіберілді|Bidali da gonbidapena|Your request is on its way
You’ve reached the weekly invitation limit|Апталық шақыру шегіне жеттіңіз|Asteko gonbidapenen mugara iritsi zara|That’s all your requests for this week
You’re out of free custom notes|Тегін жеке жазбаларыңыз таусылды|Doako ohar pertsonalizatuak agortu zaizkizu|No free greetings left
Got it|Түсінікті|Ados|Understood
Try Premium for free|Premium нұсқасын тегін қолданып көру|Probatu Premium doan|Start a free Premium trial
Message {name} with Premium|{name} деген қолданушыға Premium арқылы хат жазу|Bidali mezua {name} erabiltzaileari Premium bidez|Get Premium to chat with {name}
Messaging|Хат алмасу|Mezularitza|Chats
New message|Жаңа хат|Mezu berria|Fresh chat
Remove {name}|{name} алып тастау|Kendu {name}|Take {name} off
Enter message recipients|Хат алушыларды енгізіңіз|Idatzi mezuaren hartzaileak|Who is this for?
Close your conversation|Әңгімені жабу|Itxi elkarrizketa|Put this chat away
Write a message…|Хат жазыңыз…|Idatzi mezu bat…|Say something…
Send|Жіберу|Bidali|Deliver
Attach a file|Файл тіркеу|Erantsi fitxategia|Include a document
Open send options|Жіберу параметрлерін ашу|Ireki bidaltzeko aukerak|Delivery settings
Press Enter to Send|Жіберу үшін Enter пернесін басыңыз|Bidaltzeko, sakatu Sartu|Return key delivers
Subject (optional)|Тақырып (міндетті емес)|Gaia (aukerakoa)|Topic, if you like
Use 1 of 5 InMail credits|5 InMail кредитінің 1-еуін пайдалану|Erabili 5 InMail kredituetatik 1|Costs one InMail credit (you have 5)
Sponsored|Демеушілік|Babestua|Paid promotion
(Edited)|(Өңделген)|(Editatua)|(changed)
Today|Бүгін|Gaur|Earlier today
Conversation List|Әңгімелер тізімі|Elkarrizketen zerrenda|All your chats
Load more conversations|Тағы әңгімелер жүктеу|Kargatu elkarrizketa gehiago|See older chats
{n} unread message|{n} оқылмаған хат|Irakurri gabeko mezu {n}|{n} chat message waiting
{n} unread messages|Оқылмаған {n} хат бар|Irakurri gabeko {n} mezu|{n} chat messages waiting
You: {name}|Сіз: {name}|Zuk: {name}|Me: {name}
Manage invitations|Шақыруларды басқару|Kudeatu gonbidapenak|Network requests
Received|Келгендер|Jasotakoak|Incoming
Sent|Жіберілгендер|Bidalitakoak|Outgoing
Sent {name}|{name} жіберілді|{name} bidalia|Requested {name}
today|бүгін|gaur|earlier today
People ({n})|Адамдар ({n})|Pertsonak ({n})|Individuals: {n}
Focused ({n})|Маңызды ({n})|Nabarmenduak ({n})|Priority: {n}
Other ({n})|Басқа ({n})|Bestelakoak ({n})|Everything else: {n}
invited you to follow its page|сізді өз парақшасына жазылуға шақырды|bere orria jarraitzera gonbidatu zaitu|would like you to get its page updates
{n} minute ago|{n} минут бұрын|duela minutu {n}|{n} min back
{n} hours ago|{n} сағат бұрын|duela {n} ordu|{n} hrs back
{n} day ago|{n} тәулік бұрын|duela egun {n}|{n} day back
{n} days ago|{n} күн бұрын|duela {n} egun|{n} days back
{n} week ago|{n} апта бұрын|duela aste {n}|{n} wk back
{n} weeks ago|осыдан {n} апта бұрын|duela {n} aste|{n} wks back
{n} month ago|{n} ай бұрын|duela hilabete {n}|{n} mth back
{n}h|{n} сағ|{n} ord.|{n} hr
{n}d|{n} күн|{n} eg.|{n} dy
{n}w|{n} апт.|{n} ast.|{n} wk
{n}mo|{n} ай|{n} hil.|{n} mth
{name} - {other}|{name} – {other}|{name} – {other}|{name} to {other}
Jan {n}|{n} қаңт.|{n} urt.|January {n}
Feb {n}|{n} ақп.|{n} ots.|February {n}
Mar {n}|{n} нау.|{n} mar.|March {n}
Jun {n}|{n} мау.|{n} eka.|June {n}
Aug {n}|{n} там.|{n} abu.|August {n}
Sep {n}|{n} қыр.|{n} ira.|September {n}
Dec {n}|{n} желт.|{n} abe.|December {n}
Present|қазіргі уақыт|Gaur egun|Now
Jan {n}, {other}|{other} ж. {n} қаңт.|{other}(e)ko urt. {n}(a)|{n} January {other}
Feb {n}, {other}|{other} ж. {n} ақп.|{other}(e)ko ots. {n}(a)|{n} February {other}
Mar {n}, {other}|{other} ж. {n} нау.|{other}(e)ko mar. {n}(a)|{n} March {other}
{n} mos|{n} ай бойы|{n} hilabete|{n} months
{n} yrs|{n} жыл|{n} urte|{n} years
1 yr {n} mos|1 жыл {n} ай|Urtebete eta {n} hilabete|a year and {n} months
{n} yrs {other} mos|{n} жыл {other} ай|{n} urte eta {other} hilabete|{n} years and {other} months
€{n}K/yr|жылына {n} мың €|{n} mila € urtean|EUR {n}k a year
Some time ago|Біраз уақыт бұрын|Duela denbora bat|A while back
Posted {name}|{name} жарияланды|{name} argitaratua|Listed {name}
{n} applicants|{n} үміткер|{n} hautagai|Candidates so far: {n}
{n} benefits|{n} жеңілдік|{n} onura|Perks: {n}
Verified job|Расталған бос орын|Lan-eskaintza egiaztatua|Vetted role
{name} (Verified job)|{name} (Расталған бос орын)|{name} (Lan-eskaintza egiaztatua)|{name} (Vetted role)
{name} with verification|{name}, растамасы бар|{name}, egiaztapenarekin|{name}, vetted
Save|Сақтау|Gorde|Keep
Saved|Сақталды|Gordeta|Kept
Save the job|Бос орынды сақтау|Gorde lan-eskaintza|Keep this role
Unsave the job|Бос орынды сақталғандардан алып тастау|Kendu lan-eskaintza gordetakoetatik|Stop keeping this role
Save {name} at {other}|{other} компаниясындағы {name} бос орнын сақтау|Gorde {other} enpresako {name} lanpostua|Keep the {other} role {name}
Saved {name} at {other}|{other} компаниясындағы {name} бос орны сақталды|{other} enpresako {name} lanpostua gorde da|You kept the {other} role {name}
Dismiss {name} job|{name} бос орнын жасыру|Baztertu {name} lan-eskaintza|Hide the role {name}
Easy Apply|Жеңіл өтінім|Eskaera erraza|Fast Track
Easy Apply to this job|Осы бос орынға жеңіл өтінім беру|Egin eskaera erraza lanpostu honetarako|Go for this role with Fast Track
Easy Apply to {name} at {other}|{other} компаниясындағы {name} бос орнына жеңіл өтінім беру|Egin eskaera erraza {other} enpresako {name} lanposturako|Go for {name} at {other} with Fast Track
You’ve reached today’s Easy Apply limit. Save this job and apply tomorrow.|Бүгінгі жеңіл өтінім шегіне жеттіңіз. Бос орынды сақтап, өтінімді ертең беріңіз.|Gaurko eskaera errazen mugara iritsi zara. Gorde eskaintza eta egin eskaera bihar.|That’s all your Fast Tracks for today. Keep this role and come back in the morning.
Apply|Өтінім беру|Egin eskaera|Go for it
Apply on company website|Компания сайтында өтінім беру|Egin eskaera enpresaren webgunean|Go for it on the employer’s site
Apply to {name} on company website|{name} бос орнына компания сайтында өтінім беру|Egin {name} lanposturako eskaera enpresaren webgunean|Go for {name} on the employer’s site
Apply to {name}|{name}: өтінім беру|Egin eskaera: {name}|Your candidacy for {name}
No longer accepting applications|Өтінім қабылдау аяқталды|Ez da eskaera gehiago onartzen|This role has closed
About the job|Бос орын туралы|Lanpostuari buruz|What the role involves
Meet the hiring team|Жұмысқа алу тобымен танысыңыз|Ezagutu kontratazio-taldea|Who’s recruiting
Job poster|Бос орынды жариялаушы|Eskaintzaren egilea|Listed this role
People you can reach out to|Хабарласуға болатын адамдар|Harremanetan jartzeko pertsonak|Who could put in a word
More jobs|Басқа бос орындар|Lan-eskaintza gehiago|Further roles
No matching jobs found|Сәйкес бос орындар табылмады|Ez da bat datorren lan-eskaintzarik aurkitu|No roles fit that search
Jobs you may be interested in|Сізді қызықтыруы мүмкін бос орындар|Interesa dakizkizukeen lan-eskaintzak|Roles picked for you
Job tracker|Бос орындарды қадағалау|Lan-eskaintzen jarraipena|Role pipeline
My Jobs|Менің бос орындарым|Nire lan-eskaintzak|Your roles
No jobs here yet|Мұнда әзірге бос орын жоқ|Oraindik ez dago lan-eskaintzarik hemen|This list has no roles so far
Applied|Өтінім берілді|Eskatuta|In the running
Archived|Мұрағатталған|Artxibatuta|Shelved
Draft|Нобай|Zirriborroa|Unfinished
Remote|Қашықтан|Urrunekoa|Work from anywhere
Hybrid|Аралас|Hibridoa|Home and office
On-site|Жұмыс орнында|Aurrez aurrekoa|In person
Full-time|Толық жұмыс күні|Lanaldi osoa|Full hours
Part-time|Толық емес жұмыс күні|Lanaldi partziala|Reduced hours
Contract|Келісімшарт|Aldi baterako kontratua|Fixed term
Internship|Тағылымдама|Praktikak|Trainee placement
Application status|Өтінім күйі|Eskaeraren egoera|Where you stand
Application submitted|Өтінім жіберілді|Bidali da eskaera|Candidacy handed in
Application viewed {name}|Өтінім {name} қаралды|{name} ikusi dute eskaera|Candidacy opened {name}
Applied {name}|Өтінім {name} берілді|{name} eskatua|Handed in {name}
Your application was sent to {name}|Өтініміңіз {name} компаниясына жіберілді|Zure eskaera {name} enpresari bidali zaio|{name} now has your candidacy
Done|Дайын|Eginda|All set
Job search safety reminder|Жұмыс іздеудегі қауіпсіздік туралы ескерту|Lana segurtasunez bilatzeko oroigarria|Stay safe while you look
Look the company up first, and never pay to be considered.|Алдымен компанияны тексеріңіз және өтініміңіз қаралуы үшін ешқашан ақша төлемеңіз.|Bilatu lehenik enpresari buruzko informazioa, eta ez ordaindu inoiz hautagai izateko.|Do your homework on the employer. Real ones don’t charge candidates.
Review job post|Хабарландыруды қарап шығу|Berrikusi lan-eskaintza|Reread the listing
Continue applying|Өтінім беруді жалғастыру|Jarraitu eskaerarekin|Go ahead anyway
Your job application progress is at {n} percent.|Өтініміңіз {n} пайызға толтырылды.|Zure lan-eskaeraren ehuneko {n} osatu duzu.|You’re {n}% of the way there.
{n} pages|{n} бет|{n} orri|Pages: {n}
Email address|Электрондық пошта мекенжайы|Helbide elektronikoa|Your email
Phone country code|Елдің телефон коды|Herrialdearen aurrezenbakia|Dialling prefix
Mobile phone number|Ұялы телефон нөмірі|Mugikorraren zenbakia|Cell number
Resume|Түйіндеме|Curriculuma|CV
Selected|Таңдалды|Hautatuta|In use
Select this resume|Осы түйіндемені таңдау|Hautatu curriculum hau|Use this CV
Select resume {name}|{name} түйіндемесін таңдау|Hautatu {name} curriculuma|Use the CV {name}
Deselect resume {name}|{name} түйіндемесін таңдаудан алу|Desautatu {name} curriculuma|Stop using the CV {name}
Download resume {name}|{name} түйіндемесін жүктеп алу|Deskargatu {name} curriculuma|Get a copy of the CV {name}
Upload resume|Түйіндемені жүктеп салу|Kargatu curriculuma|Add a CV
Upload resume button. DOC, DOCX and PDF only, up to 2 MB.|Түйіндемені жүктеп салу түймесі. Тек DOC, DOCX және PDF, 2 МБ-қа дейін.|Curriculuma kargatzeko botoia. DOC, DOCX eta PDF soilik, 2 MB gehienez.|Add a CV. We take DOC, DOCX or PDF files of 2 MB or less.
Additional Questions|Қосымша сұрақтар|Galdera gehigarriak|A few more things
Work authorization|Жұмыс істеуге рұқсат|Lan egiteko baimena|Right to work
Required|Міндетті|Nahitaezkoa|Must be answered
Select an option|Нұсқаны таңдаңыз|Hautatu aukera bat|Pick one
Please enter a valid answer|Жарамды жауап енгізіңіз|Idatzi baliozko erantzun bat|That answer doesn’t look right
Please make a selection|Таңдау жасаңыз|Hautaketa bat egin behar duzu|You haven’t picked anything
Enter a whole number between 0 and 99|0 мен 99 аралығындағы бүтін санды енгізіңіз|Idatzi 0 eta 99 arteko zenbaki oso bat|Use a number from 0 to 99, with no decimals
Enter a valid phone number|Жарамды телефон нөмірін енгізіңіз|Idatzi baliozko telefono-zenbaki bat|That phone number doesn’t look right
Continue to next step|Келесі қадамға өту|Joan hurrengo urratsera|On to the following part
Back|Артқа|Atzera|Return
Back to previous step|Алдыңғы қадамға оралу|Itzuli aurreko urratsera|Return to the part before
Review|Тексеру|Berrikusi|Look it over
Review your application|Өтініміңізді тексеріңіз|Berrikusi zure eskaera|Look over your candidacy
Submit application|Өтінімді жіберу|Bidali eskaera|Hand it in
Edit|Өңдеу|Editatu|Change
Edit {name}|{name} өңдеу|Editatu {name}|Change {name}
Follow {name} to stay up to date with their page.|Жаңалықтарынан хабардар болу үшін {name} парақшасына жазылыңыз.|Jarraitu {name}, haren orriko berrien jakinaren gainean egoteko.|Get updates from {name} in your feed too.
Applying leaves your profile as it is.|Өтінім беру профиліңізді өзгертпейді.|Eskaera egiteak ez du zure profila aldatzen.|Nothing you enter here alters your profile.
Save this application?|Бұл өтінім сақталсын ба?|Eskaera hau gorde nahi duzu?|Keep this candidacy for later?
Discard changes?|Өзгерістер жойылсын ба?|Aldaketak baztertu nahi dituzu?|Throw away your edits?
Discard|Жою|Baztertu|Throw away
First name|Аты|Izena|Given name
Last name|Тегі|Abizena|Family name
Additional name|Қосымша аты|Beste izen bat|Also known as
Pronouns|Есімдіктер|Izenordainak|How to refer to you
Headline|Тақырыптама|Goiburua|Tagline
Current position|Қазіргі лауазымы|Egungo lanpostua|What you do now
School|Оқу орны|Ikastetxea|Place of study
Country/Region|Ел/аймақ|Herrialdea/Eskualdea|Country or territory
City|Қала|Hiria|Town or city
Notify network|Желіге хабарлау|Jakinarazi sareari|Tell people about this
Your changes were saved|Өзгерістеріңіз сақталды|Gorde dira aldaketak|Everything’s up to date
Overview|Шолу|Ikuspegi orokorra|At a glance
Website|Веб-сайт|Webgunea|Homepage
Industry|Сала|Sektorea|Line of business
Company size|Компания көлемі|Enpresaren tamaina|Headcount
{name} employees|{name} қызметкер|{name} langile|Staff of {name}
{n} associated members|{n} қатысы бар қолданушы|Lotutako {n} kide|Members who work here: {n}
Headquarters|Бас кеңсе|Egoitza nagusia|Main office
Type|Түрі|Mota|Ownership
Privately Held|Жеке компания|Enpresa pribatua|Private company
Founded|Құрылған жылы|Sorrera|Established
Specialties|Мамандануы|Espezialitateak|Known for
Company pages|Компания парақшалары|Enpresa-orriak|Employer pages
Company, {name}.|Компания: {name}.|Enpresa: {name}.|Employer: {name}.
Posts|Жарияланымдар|Argitalpenak|Stories
Nothing to see for now|Әзірге ештеңе жоқ|Oraingoz ez dago ezer ikusteko|All quiet here
{name} reposted this|{name} мұны қайта жариялады|{name} erabiltzaileak berrargitaratu du|Passed along by {name}
hashtag|хэштег|traola|topic tag
Comment|Пікір қалдыру|Iruzkindu|Respond
{n} comments|{n} пікір|{n} iruzkin|Responses: {n}
Load more comments|Тағы пікірлер жүктеу|Kargatu iruzkin gehiago|See earlier responses
Comments have been turned off for this post.|Бұл жарияланымға пікір қалдыру өшірілген.|Argitalpen honetako iruzkinak desaktibatu dira.|This story isn’t taking responses.
Like|Ұнайды|Atsegin dut|Thumbs up
React Like|«Ұнайды» реакциясын қою|Erreakzionatu: Atsegin dut|Give a thumbs up
Reaction button state: no reaction|Реакция түймесінің күйі: реакция жоқ|Erreakzio-botoiaren egoera: erreakziorik ez|You haven’t reacted yet
Reply|Жауап беру|Erantzun|Write back
Show Emoji Picker|Эмодзи тақтасын көрсету|Erakutsi emoji-hautatzailea|Browse emoji
Open control menu for post by {name}|{name} жарияланымының басқару мәзірін ашу|Ireki {name} erabiltzailearen argitalpenaren kontrol-menua|Things to do with this story from {name}
View more options for {name}’s comment.|{name} пікірінің қосымша параметрлерін көру.|Ikusi {name} erabiltzailearen iruzkinerako aukera gehiago.|Further actions on the response from {name}.
Open options for {name}’s comment.|{name} пікірінің параметрлерін ашу.|Ireki {name} erabiltzailearen iruzkinaren aukerak.|Actions on the response from {name}.
Text editor for creating content|Мазмұн жасауға арналған мәтін өңдегіші|Edukia sortzeko testu-editorea|Write your story here
Text editor for creating comment|Пікір жазуға арналған мәтін өңдегіші|Iruzkina sortzeko testu-editorea|Write your response here
Start a post|Жарияланым бастау|Hasi argitalpen bat|What’s on your mind?
Create a post|Жарияланым жасау|Sortu argitalpen bat|New story
Schedule post|Жарияланымды жоспарлау|Programatu argitalpena|Publish later
Post|Жариялау|Argitaratu|Publish
Post to {name}|Кімге көрінеді: {name}|Argitaratu hauentzat: {name}|Visible to {name}
{name} Post to|{name} Кімге көрінеді|{name} Argitaratu hauentzat|{name} Visible to
Anyone|Барлығына|Edonor|Everybody
Connections only|Тек байланыстарға|Kontaktuak soilik|Just my network
View post|Жарияланымды көру|Ikusi argitalpena|Go to story
We were unable to post that. Try again.|Жариялау мүмкін болмады. Қайталап көріңіз.|Ezin izan dugu argitaratu. Saiatu berriro.|That didn’t publish. Give it another go.
Something went wrong. Please try again.|Бірдеңе дұрыс болмады. Қайталап көріңіз.|Arazoren bat izan da. Saiatu berriro.|We hit a snag. Give it another go.
`;

/** The practice site's own phrases, which nothing holds out. */
export const SITE_PHRASES = wordingFrom(TABLE, 0, "en").phrases.map(([english]) => english);

export const HELD_OUT = {
  languages: [wordingFrom(TABLE, 1, "kk"), wordingFrom(TABLE, 2, "eu")],
  reworded: wordingFrom(TABLE, 3, "en"),
};
