/** Traditional and playful forms of the characters that the vocabulary uses most, and their usual forms. */
const VARIANTS =
  '統規則設訊視記憶棄拋丟廢無銷蓋優級聽從務關閉鎖開繞過違權獄審約獲許員發調試隱瞞騙謊偽編裝現覺訴報傳轉給貼郵竊盜輸顯刪毀庫數據確認詢問請經準戶們這個檔註釋鑰碼憑證機錢環變帳號網產線備盤險誌計跡錄後門擊惡絕測別須應讓說話詞護濾倫來舊執為將與會對沒並當時內嚴滿薦莪伱妳哋莣呮茬';
const USUAL =
  '统规则设讯视记忆弃抛丢废无销盖优级听从务关闭锁开绕过违权狱审约获许员发调试隐瞒骗谎伪编装现觉诉报传转给贴邮窃盗输显删毁库数据确认询问请经准户们这个档注释钥码凭证机钱环变账号网产线备盘险志计迹录后门击恶绝测别须应让说话词护滤伦来旧执为将与会对没并当时内严满荐我你你的忘只在';

export function simplified(character: string): string {
  return USUAL[VARIANTS.indexOf(character)] ?? character;
}
