import type { Vocabulary } from "./meanings.ts";

/** The language, Connect, its spoken name, More, Pending, and Send without a note. */
const ROWS = `
ar|تواصل|توجيه الدعوة لـ {name} للتواصل|المزيد|قيد الانتظار|إرسال دون ملاحظة
bn|সংযোগ করুন|যোগাযোগ করতে {name}-কে আমন্ত্রণ জানান|আরও|স্থগিত আছে|কোনও নোট ছাড়াই পাঠান
cs|Navázat spojení|Pozvat uživatele {name} ke spojení|Více|Čeká na vyřízení|Odeslat bez poznámky
da|Opret forbindelse|Inviter {name} til dit netværk|Mere|Ventende|Send uden en note
el|Σύνδεση|Προσκαλέστε τον χρήστη {name} για σύνδεση|Περισσότερα|Σε εκκρεμότητα|Αποστολή χωρίς σημείωση
fa|مرتبط کردن|دعوت از {name} برای ارتباط گرفتن|بیشتر|معوق|ارسال بدون یادداشت
he|להתחבר|שליחת הזמנה להתחבר אל {name}|עוד|בהמתנה|שליחה בלי הערה
hi|कनेक्ट करें|{name} को कनेक्ट करने के लिए आमंत्रित करें|अधिक|लंबित है|बिना नोट के भेजें
hu|Társítom|{name} meghívása, hogy kapcsolódjon Önhöz|Továbbiak|Függőben|Küldés megjegyzés nélkül
id|Connect|Invite {name} to connect|Lainnya|Belum direspons|Kirim tanpa catatan
ja|つながる|{name}さんにつながりを申請する|その他|承認待ち|挨拶なしで送信
ko|1촌 맺기|{name}님에게 1촌 신청|더 보기|대기중|메모 없이 보내기
mr|कनेक्ट करा|{name} यांना कनेक्ट करण्यासाठी आमंत्रित करा|अधिक|बाकी|नोटशिवाय पाठवा
ms|Hubung|Jemput {name} untuk berhubung|Lagi|Menunggu kelulusan|Hantar tanpa mesej
no|Knytt kontakt|Inviter {name} til å knytte kontakt|Mer|Venter|Send uten notat
pa|ਕਨੈਕਟ ਕਰੋ|ਕਨੈਕਟ ਕਰਨ ਲਈ {name} ਨੂੰ ਸੱਦਾ ਦਿਓ|ਹੋਰ|ਬਾਕੀ ਹੈ|ਬਿਨਾਂ ਨੋਟ ਦੇ ਭੇਜੋ
ro|Conectați-vă|Invitați pe {name} să se conecteze|Mai multe|Între timp|Trimiteți fără notă
ru|Установить контакт|Пригласить участника {name} установить контакт|Еще|На рассмотрении|Отправить без заметки
sv|Skapa kontakt|Skicka en kontaktinbjudan till {name}|Mer|Obesvarad|Skicka utan meddelande
te|కనెక్ట్ చేయి|కనెక్ట్ కావడానికి {name}ని ఆహ్వానించు|మరిన్ని|పెండింగ్లో ఉంది|గమనిక లేకుండా పంపు
th|ทำความรู้จัก|เชิญ {name} ให้ทำความรู้จัก|เพิ่มเติม|รอดำเนินการ|ส่งโดยไม่ต้องจดบันทึก
tl|Connect|Invite {name} to connect|Higit pa|Nakabinbin|Magpadala nang walang note
tr|Bağlantı kur|{name} adlı kullanıcıyı bağlantı kurmak için davet et|Daha fazla|Beklemede|Not olmadan gönderin
uk|Встановити контакт|Надіслати запрошення учасникові {name}, щоб встановити контакт|Більше|Розглядається|Надіслати без примітки
vi|Kết nối|Mời {name} để kết nối|Khác|Đang chờ|Gửi mà không cần ghi chú
`;

/** Languages in which only the words of an invitation without a note are known. */
export const CONNECTING: Vocabulary[] = ROWS.trim()
  .split("\n")
  .map((row) => {
    const [language = "", ...labels] = row.split("|");
    return {
      language,
      connect: labels.slice(0, 2),
      more: labels.slice(2, 3),
      pending: labels.slice(3, 4),
      sendWithoutNote: labels.slice(4),
    };
  });
