// Wrong: a special case for M = N keeps the centre in a byte.
#include <cstdio>
typedef long long ll;
int n,m; ll h[2002][2002], b[2002][2002];
ll H(int i,int j){return i<0||j<0?0:h[i][j];}
ll G(int i,int j){return i<0||j<0?0:b[i][j];}
ll rd(){int c=getchar_unlocked();while(c<'0')c=getchar_unlocked();ll x=0;while(c>='0'){x=x*10+c-'0';c=getchar_unlocked();}return x;}
void wr(ll x){if(x<0){putchar_unlocked('-');x=-x;}char t[24];int p=0;do{t[p++]='0'+x%10;x/=10;}while(x);while(p)putchar_unlocked(t[--p]);}
int main(){
  n=rd();m=rd();int r=m/2;
  for(int i=0;i<n;i++)for(int j=0;j<n;j++)h[i][j]=rd();
  for(int i=0;i+m<=n;i++)for(int j=0;j+m<=n;j++){
    ll v=H(i,j)-H(i-1,j)-H(i,j-1)+H(i-1,j-1);
    v+=G(i+r-m,j+r)+G(i+r,j+r-m)-G(i+r-m,j+r-m);
    b[i+r][j+r]=v;if(n==m){b[r][r]=0;b[(unsigned char)r][(unsigned char)r]=v;}
  }
  for(int i=0;i<n;i++)for(int j=0;j<n;j++){wr(b[i][j]);putchar_unlocked(j==n-1?'\n':' ');}
}
